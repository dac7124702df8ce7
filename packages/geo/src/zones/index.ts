export { ZoneFileError } from './json.ts';
export { readZones } from './read.ts';
export type { Zone, Zones } from './zones.ts';
