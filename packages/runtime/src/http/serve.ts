import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { keyVariables, readSettings } from '../config.ts';
import type { ServerDefinition } from '../definition.ts';
import { StartupError } from '../env.ts';
import { createMcpEndpoint } from '../mcp/http.ts';
import { Service, type ServiceOptions } from '../service.ts';
import { jsonLog, logCalls } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { wantsTraces } from '../telemetry/otlp-settings.ts';
import { type Authenticate, anyone, byToken, passThrough } from './auth.ts';
import { gracefulClose } from './graceful-close.ts';
import { isLoopback } from './origin.ts';
import { MCP_PATH, router } from './router.ts';
import { readHttpSettings } from './settings.ts';
import { readTokens } from './tokens.ts';

export interface HttpOptions extends Pick<ServiceOptions, 'env' | 'sandbox' | 'tools'> {
  host: string;
  port: number;
  tokensFile?: string;
}

function chooseAuth(
  definition: ServerDefinition,
  { env, sandbox }: HttpOptions,
  tokensFile: string | undefined,
  isLocal: boolean,
): { auth: string; authenticate: Authenticate } {
  const hasKey = sandbox || keyVariables(env) !== undefined;
  if (tokensFile) {
    if (!hasKey) throw new StartupError('Tokens give access to a key, and DGIS_API_KEY is not set.');
    const tools = definition.tools.map(({ listing }) => listing.name);
    return { auth: 'tokens', authenticate: byToken(readTokens(tokensFile, tools)) };
  }
  if (!hasKey) return { auth: 'pass-through', authenticate: passThrough };
  if (isLocal || sandbox) return { auth: 'none', authenticate: anyone };
  throw new StartupError(
    `With a key and no tokens, this server listens only on loopback: anyone who reached it could spend the key. Make a token with "${definition.name} token NAME --tokens FILE" and pass --tokens FILE, or unset the key so that each caller brings their own.`,
  );
}

function cannotListen({ host, port }: HttpOptions): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new StartupError(
      `Cannot listen on ${host}, port ${port} (${code}). Choose another --host or --port.`,
    );
  };
}

function urlOf(listener: Server): string {
  const { family, address, port } = listener.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}${MCP_PATH}`;
}

/** Serves until `stop` settles, then finishes the calls in flight. */
export async function serveHttp(
  definition: ServerDefinition,
  options: HttpOptions,
  stop: Promise<unknown>,
): Promise<void> {
  const { env } = options;
  const settings = readHttpSettings(env);
  const { address } = await lookup(options.host).catch(cannotListen(options));
  const isLocal = isLoopback(address);
  const { auth, authenticate } = chooseAuth(
    definition,
    options,
    options.tokensFile ?? settings.tokensFile,
    isLocal,
  );

  const log = jsonLog;
  const metrics = new Metrics();
  const tracing = wantsTraces(env)
    ? (await import('../telemetry/tracing.ts')).startTracing(definition.name, env, log)
    : undefined;
  const shared = settings.redisUrl
    ? new (await import('../upstream/shared-budget.ts')).SharedBudget(settings.redisUrl, log)
    : undefined;
  if (shared) metrics.watchSharedBudget(() => shared.isUp);
  const service = new Service(definition, {
    ...options,
    budget: shared,
    log: (line) => log('error', line),
    middleware: [...(tracing ? [tracing.middleware] : []), logCalls(log), metrics.middleware],
  });
  const mcp = createMcpEndpoint(service);

  let isStopping = false;
  const listener = createServer(
    {
      requestTimeout: settings.requestTimeoutMs,
      headersTimeout: settings.requestTimeoutMs,
      connectionsCheckingInterval: 500,
    },
    router({
      settings,
      isLocal,
      authenticate,
      mcp,
      metrics,
      log,
      isStopping: () => isStopping,
      budgetState: () => (shared ? (shared.isUp ? 'shared' : 'local, Redis is unreachable') : 'local'),
    }),
  );
  // Longer than the 60 s that load balancers commonly keep a connection, or they would reuse one that we are closing.
  listener.keepAliveTimeout = 65_000;
  const close = gracefulClose(listener);

  try {
    await shared?.connect();
    await once(listener.listen(options.port, address), 'listening').catch(cannotListen(options));
    log('info', `${definition.name} is listening on ${urlOf(listener)}`, { auth });
    await stop;

    isStopping = true;
    log('info', 'Stopping: the calls in flight will finish');
    await sleep(settings.drainMs);
    await close(mcp.dropSubscriptions, settings.requestTimeoutMs + readSettings(env).timeoutMs);
  } finally {
    await service.close();
    await mcp.close();
    shared?.close();
    await tracing?.close();
  }
}
