export type { Point } from './geometry.ts';
export type { SandboxKey } from './http/keys.ts';
export { type Sandbox, type SandboxOptions, type SandboxRequest, startSandbox } from './http/server.ts';
export type { Hours } from './world/hours.ts';
export type { Area, Building, Business, Edge, Landmark, Line, Street, Town, World } from './world/types.ts';
export { world } from './world/world.ts';
