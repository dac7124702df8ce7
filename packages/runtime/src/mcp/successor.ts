// The SDK's successor serves HTTP in every revision, and stdio in 2026-07-28, which only it knows.
import { Server, type ServerContext, type Transport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Caller } from '../run-tool.ts';
import type { Service } from '../service.ts';
import { codeSince2026, RpcError } from './json-rpc.ts';
import { answer, type Exchange, introduction, METHODS } from './methods.ts';

/** Runs one request. It may give `respond` another signal, or another way to notify. */
export type Around = <T>(
  request: ServerContext['mcpReq'],
  respond: (exchange: Exchange) => Promise<T>,
) => Promise<T>;

/** The SDK validates only answers to elicitation, which is never asked for. Its default would make an Ajv for each request. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error('This server does not elicit.');
  },
};

const asItComes: Around = (request, respond) => respond(request);

export function createSuccessorServer(service: Service, caller?: Caller, around: Around = asItComes): Server {
  const { serverInfo, ...options } = introduction(service, caller);
  const server = new Server(serverInfo, { ...options, jsonSchemaValidator: NO_VALIDATOR });
  // As a handler, tools/call would have arguments sent as null or as JSON text refused before intake saw them.
  // As the fallback, an unknown method would not get the HTTP 404 that 2026-07-28 requires.
  for (const method of METHODS) {
    server.use(method, (request, { mcpReq }) =>
      around(mcpReq, (exchange) => answer(service, caller, request, exchange)).catch((error) => {
        if (!(error instanceof RpcError && mcpReq.envelope)) throw error;
        throw new RpcError(codeSince2026(error.code), error.message, error.data);
      }),
    );
  }
  return server;
}

export function serveSuccessorOn(service: Service, transport: Transport): void {
  serveStdio(() => createSuccessorServer(service), { transport });
}
