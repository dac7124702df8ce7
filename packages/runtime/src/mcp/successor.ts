// The SDK's successor serves HTTP in every revision, and stdio in 2026-07-28, which only it knows.

import {
  CLIENT_CAPABILITIES_META_KEY,
  Server,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Caller } from '../run-tool.ts';
import type { Service } from '../service.ts';
import { type Ask, takesForms } from './elicitation.ts';
import { codeSince2026, RpcError } from './json-rpc.ts';
import { answer, type Exchange, introduction, METHODS } from './methods.ts';

/** Runs one request. It may give `respond` another signal, or another way to notify. */
export type Around = <T>(
  request: ServerContext['mcpReq'],
  respond: (exchange: Exchange) => Promise<T>,
) => Promise<T>;

/** The SDK validates only answers to its own `elicitInput`, which is never called. Its default would make an Ajv for each request. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error('This server checks answers itself.');
  },
};

/** From 2026-07-28 on, a question is the call's result, and the client calls again with the answer. */
class InputRequired extends Error {
  constructor(readonly result: Record<string, unknown>) {
    super();
  }
}

/** Before that, the answer would be a request of its own, which another replica might get. So nothing is asked. */
function askerOf({ envelope, inputResponses }: ServerContext['mcpReq']): Ask | undefined {
  if (!takesForms(Object(envelope)[CLIENT_CAPABILITIES_META_KEY])) return undefined;
  return async (params, units) => {
    if (inputResponses) return inputResponses.place;
    const inputRequests = { place: { method: 'elicitation/create', params: { mode: 'form', ...params } } };
    throw new InputRequired({ resultType: 'input_required', inputRequests, _meta: { 'dgis/units': units } });
  };
}

const asItComes: Around = (request, respond) => respond(request);

export function createSuccessorServer(service: Service, caller?: Caller, around: Around = asItComes): Server {
  const { serverInfo, ...options } = introduction(service, caller);
  const server = new Server(serverInfo, { ...options, jsonSchemaValidator: NO_VALIDATOR });
  // As a handler, tools/call would have arguments sent as null or as JSON text refused before intake saw them.
  // As the fallback, an unknown method would not get the HTTP 404 that 2026-07-28 requires.
  for (const method of METHODS) {
    server.use(method, (request, { mcpReq }) =>
      around(mcpReq, ({ signal, notify }) =>
        answer(service, caller, request, { signal, notify, ask: askerOf(mcpReq) }),
      ).catch((error) => {
        if (error instanceof InputRequired) return error.result;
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
