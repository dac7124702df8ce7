export * from '@mcp-2gis/sandbox/stand-in';
export * from './bins.ts';
export * from './connect.ts';
export * from './recordings.ts';
export * from './scoped.ts';
export * from './shared.ts';
export * from './temp-folder.ts';
export { listen, MODES } from './transports.ts';
