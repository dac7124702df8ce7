import type { CommandContext } from '@mcp-2gis/cli/command';
import type { ServerDefinition } from '@mcp-2gis/runtime';
import { addToken } from '@mcp-2gis/runtime/tokens';
import { filledText, StartupError } from '@mcp-2gis/upstream/env';

/** A blank value is refused too: taken for unset, it would make a token with no limit. */
function readUnits(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,8}$/.test(value.trim())) return Number(value);
  throw new StartupError('--units-per-minute must be a whole number of at least 1, in digits only.');
}

/** Only the token goes to stdout, so that a script can capture it. */
export function makeToken(
  definition: ServerDefinition,
  { operands, flags, tools, env }: CommandContext,
): number {
  const file = flags.tokens?.[0] ?? filledText(env, 'DGIS_TOKENS_FILE');
  if (!file) throw new StartupError('token needs --tokens FILE, or DGIS_TOKENS_FILE.');
  const token = {
    name: operands[0] ?? '',
    tools,
    units_per_minute: readUnits(flags['units-per-minute']?.[0]),
  };
  const known = definition.tools.map(({ listing }) => listing.name);
  console.log(addToken(file, token, known));
  console.error(
    `Its hash is in ${file}. The token is not stored, so copy it now. Restart the server to load it.`,
  );
  return 0;
}
