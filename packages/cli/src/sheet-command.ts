import type { CallOptions } from '@mcp-2gis/client/call';
import { SheetError } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { RunCommand } from './command.ts';

/** A command has no client waiting, so its calls wait out the key's limits. */
export const NO_LIMITS: CallOptions['limits'] = {
  timeoutMs: Number.POSITIVE_INFINITY,
  maxUnitsPerCall: Number.POSITIVE_INFINITY,
};

/** Reports a file that cannot be used as any other mistake on the command line. */
export function sheetCommand(run: RunCommand): RunCommand {
  return (context) =>
    run(context).catch((error) => {
      throw error instanceof SheetError ? new StartupError(error.message) : error;
    });
}
