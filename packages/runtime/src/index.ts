export { runCli } from './cli/main.ts';
export type { CliDefinition } from './command.ts';
export type { ServerDefinition } from './definition.ts';
export { connectServer } from './mcp/server.ts';
export { Service, type ServiceOptions } from './service.ts';
