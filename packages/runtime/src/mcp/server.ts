import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { type CallToolResult, ErrorCode, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Caller, Outcome } from '../call.ts';
import type { ServerDefinition } from '../definition.ts';
import { Service, type ServiceOptions, UnknownTool } from '../service.ts';
import { VERSION } from '../version.ts';

/** The SDK sends `code`, `message` and `data` as they are. Its own McpError would put the code in the message too. */
class RpcError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly data?: object,
  ) {
    super(message);
  }
}

/** The SDK validates only answers to elicitation, which is never asked for. Its default would load Ajv. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error('This server does not elicit.');
  },
};

export function createMcpServer(service: Service, caller?: Caller): Server {
  const { name, instructions } = service.definition;
  const server = new Server(
    { name, version: VERSION },
    { capabilities: { tools: {} }, instructions, jsonSchemaValidator: NO_VALIDATOR },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: service.listTools(caller) }));

  // A registered tools/call handler would have the SDK refuse arguments sent as null or as JSON text before
  // intake saw them, and check each request twice and each result once more.
  server.fallbackRequestHandler = async ({ method, params }, { signal, sendNotification }) => {
    if (method !== 'tools/call') throw new RpcError(ErrorCode.MethodNotFound, 'Method not found');
    if (typeof params?.name !== 'string')
      throw new RpcError(ErrorCode.InvalidParams, 'tools/call needs a name.');
    const progressToken = params._meta?.progressToken;
    const onProgress =
      progressToken === undefined
        ? undefined
        : (progress: number, total: number): void => {
            // A client that has gone away needs no progress.
            sendNotification({
              method: 'notifications/progress',
              params: { progressToken, progress, total },
            }).catch(() => {});
          };
    try {
      return toResult(await service.call(params.name, params.arguments, { caller, signal, onProgress }));
    } catch (error) {
      throw error instanceof UnknownTool ? new RpcError(ErrorCode.InvalidParams, error.message) : error;
    }
  };
  return server;
}

/** Serves a definition in this process, over any transport. */
export async function connectServer(
  definition: ServerDefinition,
  transport: Transport,
  options: ServiceOptions,
): Promise<{ close(): Promise<void> }> {
  const service = new Service(definition, options);
  const server = createMcpServer(service);
  await server.connect(transport);
  return {
    async close() {
      await server.close();
      await service.close();
    },
  };
}

function toResult(outcome: Outcome): CallToolResult {
  switch (outcome.kind) {
    case 'result': {
      const text = { type: 'text', text: outcome.text } as const;
      if (!outcome.png) return { content: [text], structuredContent: { ...outcome.data } };
      // Some clients drop an image that comes with structuredContent.
      const data = Buffer.from(outcome.png).toString('base64');
      return { content: [{ type: 'image', mimeType: 'image/png', data }, text] };
    }
    case 'refusal':
      return { isError: true, content: [{ type: 'text', text: outcome.text }] };
    case 'fault':
      throw new RpcError(ErrorCode.InternalError, outcome.message, {
        code: outcome.code,
        retryable: outcome.retryable,
      });
    case 'cancelled':
      throw new RpcError(ErrorCode.ConnectionClosed, 'The call was cancelled.');
  }
}
