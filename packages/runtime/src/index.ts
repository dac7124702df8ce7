export { connectServer } from './mcp/server.ts';
export { failureJson } from './mcp/tool-result.ts';
export { type ServerDefinition, Service, type ServiceOptions } from './service.ts';
