import type { ServerDefinition } from '../definition.ts';
import { type Env, StartupError, wholeNumber } from '../env.ts';
import { readHttpSettings } from '../http/settings.ts';
import { addToken } from '../http/tokens.ts';

const UNITS_FLAG = '--units-per-minute';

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
      { name: client, tools, units_per_minute: wholeNumber({ [UNITS_FLAG]: unitsPerMinute }, UNITS_FLAG, 1) },
      definition.tools.map(({ listing }) => listing.name),
    ),
  );
  console.error(
    `Its hash is in ${file}. The token is not stored, so copy it now. Restart the server to load it.`,
  );
}
