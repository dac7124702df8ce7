import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { McpEndpoint } from '../mcp/http.ts';
import { INTERNAL_ERROR } from '../mcp/rpc-error.ts';
import type { Log } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Authenticate } from './auth.ts';
import { readMessage } from './body.ts';
import { checkHost, checkOrigin } from './origin.ts';
import { HttpRefusal, sendJson, sendRefusal } from './refusal.ts';
import type { HttpSettings } from './settings.ts';

export const MCP_PATH = '/mcp';

export interface Routes {
  settings: HttpSettings;
  /** Whether only this machine can reach the port. */
  isLocal: boolean;
  authenticate: Authenticate;
  mcp: McpEndpoint;
  metrics: Metrics;
  log: Log;
  isStopping(): boolean;
  budgetState(): string;
}

export function router(routes: Routes): RequestListener {
  const { settings, metrics, log } = routes;
  let inFlight = 0;

  function takeSlots(count: number, response: ServerResponse): void {
    if (inFlight + count > settings.maxInFlight) {
      throw new HttpRefusal(503, `The server is full: it takes ${settings.maxInFlight} calls at once.`, {
        'retry-after': '1',
      });
    }
    inFlight += count;
    response.once('close', () => {
      inFlight -= count;
    });
  }

  async function serveMcp(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === 'OPTIONS') return void response.writeHead(204, { allow: 'POST' }).end();
    const caller = routes.authenticate(request.headers);
    if (request.method !== 'POST') {
      throw new HttpRefusal(405, 'This server keeps no sessions or streams: use POST.', { allow: 'POST' });
    }
    takeSlots(1, response);
    const message = await readMessage(request);
    if (Array.isArray(message) && message.length > 1 && !response.closed)
      takeSlots(message.length - 1, response);
    const { traceparent, tracestate } = request.headers;
    await routes.mcp.handle(request, response, message, { ...caller, trace: { traceparent, tracestate } });
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0]?.replace(/\/$/, '');
    if (routes.isStopping()) response.setHeader('connection', 'close');
    // A load balancer probes under any name, and these two tell nothing private.
    if (path === '/healthz') return sendJson(response, 200, { status: 'ok' });
    if (path === '/readyz') {
      const status = routes.isStopping() ? 'stopping' : 'ready';
      return sendJson(response, routes.isStopping() ? 503 : 200, {
        status,
        rate_budget: routes.budgetState(),
      });
    }
    checkHost(request, settings, routes.isLocal);
    checkOrigin(request, response, settings);
    if (path === MCP_PATH) return serveMcp(request, response);
    if (path !== '/metrics') throw new HttpRefusal(404, `MCP is served at ${MCP_PATH}.`);
    const text = await metrics.registry.metrics();
    response.writeHead(200, { 'content-type': metrics.registry.contentType }).end(text);
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      const refusal =
        error instanceof HttpRefusal ? error : new HttpRefusal(500, 'Internal error.', {}, INTERNAL_ERROR);
      // Only the kind of an unknown error is logged: its text may quote the request.
      if (refusal !== error)
        log('error', 'A request failed', { error: error instanceof Error ? error.name : 'unknown' });
      // Every SDK client asks for an event stream, and takes 405 for "none".
      else if (refusal.status !== 405)
        log('warn', 'request refused', { status: refusal.status, reason: refusal.message });
      metrics.countRefusal(refusal.status);
      sendRefusal(response, refusal);
    });
}
