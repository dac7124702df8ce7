import type { ServerDefinition } from '../definition.ts';
import { type Env, StartupError } from '../env.ts';
import { readHttpSettings } from '../http/settings.ts';
import { addToken } from '../http/tokens.ts';

/** A blank value is refused too: taken for unset, it would make a token with no limit. */
function readUnits(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,8}$/.test(value.trim())) return Number(value);
  throw new StartupError('--units-per-minute must be a whole number of at least 1, in digits only.');
}

/** Only the token goes to stdout, so that a script can capture it. */
export function makeToken(
  definition: ServerDefinition,
  { client, tokensFile, unitsPerMinute }: { client: string; tokensFile?: string; unitsPerMinute?: string },
  tools: string[] | undefined,
  env: Env,
): void {
  const file = tokensFile ?? readHttpSettings(env).tokensFile;
  if (!file) throw new StartupError('token needs --tokens FILE, or DGIS_TOKENS_FILE.');
  console.log(
    addToken(
      file,
      { name: client, tools, units_per_minute: readUnits(unitsPerMinute) },
      definition.tools.map(({ listing }) => listing.name),
    ),
  );
  console.error(
    `Its hash is in ${file}. The token is not stored, so copy it now. Restart the server to load it.`,
  );
}
