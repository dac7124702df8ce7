import type { Site } from '@mcp-2gis/http';
import { bindingFor, listen, type Route, sendJson } from '@mcp-2gis/http';
import { readSettings } from '@mcp-2gis/upstream/config';
import { placeholderWarnings } from '@mcp-2gis/upstream/env';
import { createMcpEndpoint } from '../mcp/http.ts';
import { codeSince2026 } from '../mcp/json-rpc.ts';
import type { ServerDefinition } from '../service.ts';
import { Service, type ServiceOptions } from '../service.ts';
import { log, logCalls } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { wantsTraces } from '../telemetry/otlp-settings.ts';
import { warmUp } from '../warm-up.ts';
import { chooseAuth } from './choose-auth.ts';
import { gracefulClose } from './graceful-close.ts';
import { MCP_PATH, mcpRoute } from './mcp-route.ts';
import { readHttpSettings } from './settings.ts';

export interface HttpOptions extends Pick<ServiceOptions, 'env' | 'sandbox' | 'tools' | 'zones'> {
  host: string;
  /** As the user wrote it. */
  port: string;
  tokensFile?: string;
}

/** A load balancer probes under any name, and the two probes tell nothing private. */
function statusRoutes(
  { registry }: Metrics,
  state: () => { isStopping: boolean; budget: string },
): [string, Route][] {
  const ready: Route['serve'] = (_, response) => {
    const { isStopping, budget } = state();
    sendJson(response, isStopping ? 503 : 200, {
      status: isStopping ? 'stopping' : 'ready',
      rate_budget: budget,
    });
  };
  const metrics: Route['serve'] = async (_, response) => {
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  };
  return [
    ['/healthz', { isUnguarded: true, serve: (_, response) => sendJson(response, 200, { status: 'ok' }) }],
    ['/readyz', { isUnguarded: true, serve: ready }],
    ['/metrics', { serve: metrics }],
  ];
}

/** Serves until `stop` settles, then finishes the calls in flight. */
export async function serveHttp(
  definition: ServerDefinition,
  options: HttpOptions,
  stop: Promise<unknown>,
): Promise<void> {
  const { env } = options;
  const settings = readHttpSettings(env, options.tokensFile);
  const binding = await bindingFor(options.host, options.port);
  const {
    auth,
    authenticate,
    routes = [],
  } = await chooseAuth(definition, options, settings, binding.isLocal);
  for (const warning of [...placeholderWarnings(env), ...(options.zones?.notices() ?? [])])
    log('warn', warning);

  const metrics = new Metrics();
  const tracing = wantsTraces(env)
    ? (await import('../telemetry/tracing.ts')).startTracing(definition.name, env, log)
    : undefined;
  const shared = settings.redisUrl
    ? new (await import('@mcp-2gis/upstream/shared-budget')).SharedBudget(settings.redisUrl, log)
    : undefined;
  if (shared) metrics.watchSharedBudget(() => shared.isUp);
  const service = new Service(definition, {
    ...options,
    budget: shared,
    log: (line) => log('error', line),
    middleware: [...(tracing ? [tracing.middleware] : []), logCalls, metrics.middleware],
  });
  const endpoint = createMcpEndpoint(service);

  let isStopping = false;
  const onTurnedAway = (status: number, reason: string): void => {
    metrics.countRefusal(status);
    // Every SDK client asks for an event stream, and takes 405 for "none".
    log(status === 405 ? 'info' : 'warn', 'request refused', { status, reason });
  };
  const site: Site = {
    routes: new Map([
      [MCP_PATH, mcpRoute({ authenticate, maxInFlight: settings.maxInFlight, endpoint, onTurnedAway })],
      ...statusRoutes(metrics, () => ({ isStopping, budget: shared?.state ?? 'local' })),
      ...routes,
    ]),
    notFound: `MCP is served at ${MCP_PATH}.`,
    allowed: settings,
    codeFor: (code, { headers }) =>
      String(headers['mcp-protocol-version'] ?? '') >= '2026-07-28' ? codeSince2026(code) : code,
    onTurnedAway,
    // Only its kind is logged: its text may quote the request.
    onBug: (error) =>
      log('error', 'A request failed', { error: error instanceof Error ? error.name : 'unknown' }),
  };

  try {
    await shared?.connect();
    const { listener, origin } = await listen(site, binding, settings.requestTimeoutMs);
    const close = gracefulClose(listener);
    log('info', `${definition.name} is listening on ${origin}${MCP_PATH}`, { auth });
    // Else the first calls would stall all others while their tools load. A part that fails is reported by its call.
    warmUp(service, () => !isStopping, definition.tools).catch(() => {});
    await stop;

    isStopping = true;
    log('info', 'Stopping: the calls in flight will finish');
    await close({
      drainMs: settings.drainMs,
      longestMs: settings.requestTimeoutMs + readSettings(env).timeoutMs,
      onSweep: endpoint.dropSubscriptions,
    });
  } finally {
    await service.close();
    await endpoint.close();
    shared?.close();
    await tracing?.close();
  }
}
