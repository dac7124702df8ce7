export type { Point } from './geometry.ts';
export { type SandboxOptions, startSandbox } from './http/server.ts';
export type { Building, Business, Town } from './world/types.ts';
export { world } from './world/world.ts';
