import { loadZones } from '@mcp-2gis/client/zones';
import { Protocol } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  ElicitResultSchema,
  InitializeRequestSchema,
  LATEST_PROTOCOL_VERSION,
  type Notification,
  type Request,
  type Result,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/sdk/types.js';
import { type ServerDefinition, Service, type ServiceOptions } from '../service.ts';
import { type Ask, takesForms } from './elicitation.ts';
import type { Unchecked } from './json-rpc.ts';
import { INVALID_PARAMS, RpcError } from './json-rpc.ts';
import { answer, introduction } from './methods.ts';

/** The SDK takes a cancel of request 0 for one that names no request, so it is shown this id instead. */
const ID_ZERO = '(request 0)';
const ELICITS_SINCE = '2025-06-18';
/** How long a user may take to choose. */
const SILENCE_MS = 120_000;

/**
 * The SDK's `Server` would load Ajv at every start, and fail a request with a `task` parameter, which MCP has a server
 * ignore. Its base class does neither. We check the one capability that we use ourselves.
 */
class Session extends Protocol<Request, Notification, Result> {
  protected assertCapabilityForMethod(): void {}
  protected assertNotificationCapability(): void {}
  protected assertRequestHandlerCapability(): void {}
  protected assertTaskCapability(): void {}
  protected assertTaskHandlerCapability(): void {}
}

function initialize(service: Service, request: Request): Result {
  const asked = InitializeRequestSchema.safeParse(request).data?.params.protocolVersion;
  if (asked === undefined)
    throw new RpcError(INVALID_PARAMS, 'initialize needs protocolVersion, capabilities and clientInfo.');
  const protocolVersion = SUPPORTED_PROTOCOL_VERSIONS.includes(asked) ? asked : LATEST_PROTOCOL_VERSION;
  return { protocolVersion, ...introduction(service) };
}

function withoutIdZero(transport: Transport): Transport {
  const shown: Transport = {
    start: () => transport.start(),
    close: () => transport.close(),
    send: (message, options) =>
      transport.send('id' in message && message.id === ID_ZERO ? { ...message, id: 0 } : message, options),
  };
  transport.onclose = () => shown.onclose?.();
  transport.onmessage = (message, extra) => {
    const read: Unchecked = message;
    if (read.id === 0 && read.method) read.id = ID_ZERO;
    if (read.params?.requestId === 0) read.params.requestId = ID_ZERO;
    shown.onmessage?.(message, extra);
  };
  return shown;
}

/** Speaks the revisions up to 2025-11-25, until the transport is closed. */
export function serveSdkOn(service: Service, transport: Transport): Promise<void> {
  const session = new Session();
  let canBeAsked = false;
  // A registered tools/call handler would have the SDK refuse arguments sent as null or as JSON text before
  // intake saw them, and check each request twice and each result once more.
  session.fallbackRequestHandler = async (request, { signal, sendNotification, sendRequest }) => {
    if (request.method === 'initialize') {
      const result = initialize(service, request);
      canBeAsked =
        String(result.protocolVersion) >= ELICITS_SINCE && takesForms(request.params?.capabilities);
      return result;
    }
    const ask: Ask = (params) =>
      sendRequest({ method: 'elicitation/create', params }, ElicitResultSchema, {
        signal,
        timeout: SILENCE_MS,
      }).catch(() => undefined);
    return answer(service, undefined, request, {
      signal,
      notify: sendNotification,
      ask: canBeAsked ? ask : undefined,
    });
  };
  return session.connect(withoutIdZero(transport));
}

/** Serves a definition in this process, over any transport. */
export async function connectServer(
  definition: ServerDefinition,
  transport: Transport,
  options: ServiceOptions,
): Promise<{ close(): Promise<void> }> {
  const service = new Service(definition, { ...options, zones: await loadZones(options.env) });
  await serveSdkOn(service, transport);
  return {
    async close() {
      await transport.close();
      await service.close();
    },
  };
}
