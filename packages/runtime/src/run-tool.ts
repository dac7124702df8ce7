import { inspect } from 'node:util';
import { type Outcome, refusalOutcome, type ToolCall } from './call.ts';
import type { Account, Settings } from './config.ts';
import { Fault, Refusal } from './failures.ts';
import { takeArguments } from './intake/index.ts';
import { Cancelled } from './lifetime.ts';
import { type Redactor, redactorFor } from './redact.ts';
import type { CallContext, Tool, ToolImplementation } from './tool.ts';
import { CallUpstream, type SharedUpstream } from './upstream/call-upstream.ts';
import { tooManyUnits } from './upstream/obstacles.ts';
import { Warnings } from './warnings.ts';

/** What all of a service's calls share. The functions load their part on first use. */
export interface Dependencies {
  settings: Settings;
  source: CallContext['source'];
  upstream: SharedUpstream;
  account(): Promise<Account>;
  implementation(tool: Tool): Promise<ToolImplementation>;
  now(): Date;
  log(line: string): void;
}

/** The one error boundary: runs a tool, and turns whatever happens into an outcome that holds no key. */
export async function runGisTool(call: ToolCall, dependencies: Dependencies): Promise<Outcome> {
  const { settings, source } = dependencies;
  const { caller, observers, onWait } = call;
  const { listing } = call.tool;
  let redactor = redactorFor(caller.keys);
  const warnings = new Warnings();
  let upstream: CallUpstream | undefined;
  let outcome: Outcome;
  try {
    const account = await dependencies.account();
    const keys = source === 'sandbox' ? account.keys : (caller.keys ?? account.keys);
    if (!keys) throw caller.bringsKey ? missingHeader() : missingKey();
    redactor = redactorFor(keys);

    const tool = await dependencies.implementation(call.tool);
    if (caller.sharesKey || caller.bringsKey) await dependencies.upstream.turns.wait(caller.name ?? '');
    const input = takeArguments(call.arguments, listing.inputSchema, tool);
    const limits = { unitsPerMinute: settings.unitsPerMinute, ...call.limits };
    upstream = new CallUpstream(
      dependencies.upstream,
      { kind: listing.name, urls: account.urls, keys, limits, caller, observers, onWait },
      call.lifetime,
    );
    const { data, attachments, meta } = await tool.run(
      input,
      callContext(call, dependencies, warnings, upstream),
      upstream,
    );

    const warned = warnings.list();
    const result = redactor.json(
      Object.assign(tool.output.parse(data), { source }, warned && { warnings: warned }),
    );
    outcome = {
      kind: 'result',
      data: result.value,
      text: result.text,
      isStructured: listing.outputSchema !== undefined,
      attachments,
      meta: meta && { ...redactor.json(meta).value },
    };
  } catch (error) {
    outcome =
      error instanceof Refusal
        ? refusalOutcome(error, redactor, warnings.list())
        : faultOutcome(error, listing.name, redactor, dependencies.log);
  }
  outcome.units = upstream?.units.close();
  return outcome;
}

function faultOutcome(error: unknown, tool: string, redactor: Redactor, log: Dependencies['log']): Outcome {
  if (error instanceof Cancelled) return { kind: 'cancelled' };
  if (error instanceof Fault) {
    const { code, message } = error;
    return { kind: 'fault', code, message: redactor.text(message), retryable: code !== 'internal_error' };
  }
  log(redactor.text(`${tool} failed: ${inspect(error)}`));
  const message = `${tool} met a bug in this server. The details are in the server's log (stderr).`;
  return { kind: 'fault', code: 'internal_error', message, retryable: false };
}

/** A plain object of closures, because tools spread it. */
function callContext(
  call: ToolCall,
  { settings, source, now }: Dependencies,
  warnings: Warnings,
  { gate }: CallUpstream,
): CallContext {
  let reported = Number.NEGATIVE_INFINITY;
  return {
    warn: (code, message, details) => warnings.add(code, message, details),
    progress: (done, total) => {
      // MCP requires that progress rises with each notification, and stops with the call.
      if (done <= reported || call.lifetime.stopped) return;
      reported = done;
      call.onProgress?.(done, total);
    },
    serves: call.serves,
    requireUnits: (service, units, advice) => {
      const { maxUnitsPerCall } = call.limits;
      if (units > maxUnitsPerCall)
        throw tooManyUnits(service, units, { of: 'call', units: maxUnitsPerCall }, advice(maxUnitsPerCall));
    },
    reserve: (needs) => gate.reserve(needs),
    allowance: (service) => gate.allowance(service),
    giveWay: () => call.lifetime.giveWay(),
    now,
    checkCoordinates: settings.checkCoordinates,
    source,
  };
}

function missingHeader(): Refusal {
  return new Refusal(
    'missing_api_key',
    'This server has no DGIS_API_KEY of its own, and the request brought no 2GIS key.',
    'Ask the user to get a key at https://platform.2gis.ru and have the client send it as "Authorization: Bearer KEY" ' +
      'or "X-2GIS-API-Key: KEY", or to start the server with --sandbox.',
  );
}

function missingKey(): Refusal {
  return new Refusal(
    'missing_api_key',
    'No 2GIS key was found in DGIS_API_KEY or DGIS_ROUTING_API_KEY, nor in MAPGL_API_KEY or ROUTING_API_KEY.',
    'Ask the user to get a key at https://platform.2gis.ru, set DGIS_API_KEY for this server and restart it, ' +
      'or to start it with --sandbox, which answers about fictional towns and needs no key.',
  );
}
