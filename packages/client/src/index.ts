// The package's main entry: the 2GIS map for a program.
import { keyVariablesOf, limitsSetIn } from '@mcp-2gis/upstream/config';
import { StartupError } from '@mcp-2gis/upstream/env';
import { Client } from './call.ts';
import { DgisError } from './error.ts';
import type { MapMethods } from './generated/types.ts';
import { mapMethods } from './library.ts';
import { loadZones } from './zones/index.ts';

/** @public */
export { DgisError, type ErrorCode, type ErrorDetails } from './error.ts';
export type * from './generated/types.ts';

/** Each overrules the variable that it names. */
export interface ClientOptions {
  /** `DGIS_API_KEY`, and with it any separate key for navigation. */
  key?: string;
  /** Answers from built-in fictional towns, with no key and no network. */
  sandbox?: boolean;
  /** `DGIS_ZONES_FILE`: the path of a file of your own zones, or their GeoJSON. */
  zones?: string | object;
  /** `DGIS_TIMEOUT_MS`: the deadline of each call. By default a call waits its turn for as long as that takes. */
  timeoutMs?: number;
  /** `DGIS_MAX_UNITS_PER_CALL`: the most that one call may spend in one service. By default there is no cap. */
  maxUnitsPerCall?: number;
  /** `DGIS_UNITS_PER_MINUTE`: this client's budget for each service. 0 turns it off. */
  unitsPerMinute?: number;
  /** The variables to read, in place of `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface DgisClient extends MapMethods {
  /** Lets the calls in flight finish, then frees the connections. A program can end without it. */
  close(): Promise<void>;
}

/** Throws a `DgisError` with `invalid_argument` where an option or a variable is wrong. */
export function createClient(options: ClientOptions = {}): DgisClient {
  const env = variablesOf(options);
  let client: Client;
  try {
    client = new Client({ env, sandbox: options.sandbox });
  } catch (error) {
    refuseSettings(error);
  }
  const limits = limitsSetIn(env);
  let zonesRead: Promise<void> | undefined;
  async function readZones(): Promise<void> {
    client.settings.zones = await loadZones(env, options.zones).catch(refuseSettings);
    for (const notice of client.settings.zones?.notices() ?? []) process.emitWarning(notice, 'DgisWarning');
  }
  const methods = mapMethods(async (work, { signal, onProgress }, name) => {
    zonesRead ??= readZones();
    await zonesRead;
    return client.run(work, { name, signal, onProgress, limits });
  });
  return { ...methods, close: () => client.close() };
}

function variablesOf(options: ClientOptions): NonNullable<ClientOptions['env']> {
  const { key, timeoutMs, maxUnitsPerCall, unitsPerMinute, env = process.env } = options;
  return {
    ...env,
    ...(key !== undefined && keyVariablesOf(key)),
    ...(timeoutMs !== undefined && { DGIS_TIMEOUT_MS: String(timeoutMs) }),
    ...(maxUnitsPerCall !== undefined && { DGIS_MAX_UNITS_PER_CALL: String(maxUnitsPerCall) }),
    ...(unitsPerMinute !== undefined && { DGIS_UNITS_PER_MINUTE: String(unitsPerMinute) }),
  };
}

function refuseSettings(error: unknown): never {
  throw error instanceof StartupError ? new DgisError('invalid_argument', error.message) : error;
}
