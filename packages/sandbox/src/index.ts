export type { Point } from './geometry.ts';
export type { SandboxKey } from './http/keys.ts';
export { type Sandbox, type SandboxOptions, type SandboxRequest, startSandbox } from './http/server.ts';
export type { Area, Building, Business, Edge, Landmark, Street, Town, World } from './world/types.ts';
export { world } from './world/world.ts';
