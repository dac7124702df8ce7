import { contextOf } from '@mcp-2gis/client/context';
import { type Addresses, lookUpAddresses, type OnFinding } from '@mcp-2gis/client/tables';
import type { Units } from '@mcp-2gis/upstream/types';
import type { CommandContext } from './command.ts';
import { Progress } from './progress.ts';
import { NO_LIMITS } from './sheet-command.ts';
import { describeFailure } from './terminal.ts';

/** Addresses of one call share the lookups of their towns and streets. A call holds its replies until it ends. */
const ADDRESSES_A_CALL = 200;

export interface Lookups {
  units: Units;
  /** Why some addresses have no finding, or a pending one. */
  failure?: string;
}

export function addUnits(sum: Units, more: Units = {}): void {
  for (const [name, units] of Object.entries(more)) sum[name] = (sum[name] ?? 0) + units;
}

/** If `onFinding` throws, as on a full disk, the lookups stop. */
export async function lookUp(
  { client, signal }: CommandContext,
  { addresses: texts, ...settings }: Addresses,
  onFinding: OnFinding,
): Promise<Lookups> {
  const progress = new Progress();
  const unsaved = new AbortController();
  const lookups: Lookups = { units: {} };
  let start = 0;
  let done = 0;

  const keep: OnFinding = (index, ...found) => {
    try {
      onFinding(start + index, ...found);
    } catch (error) {
      unsaved.abort(error);
    }
    progress.show(++done, texts.length);
  };
  const options = {
    signal: AbortSignal.any([signal, unsaved.signal]),
    limits: NO_LIMITS,
    onWait: progress.wait.bind(progress),
  };

  for (; start < texts.length; start += ADDRESSES_A_CALL) {
    const args = { addresses: texts.slice(start, start + ADDRESSES_A_CALL), ...settings };
    const outcome = await client.run(
      async (call) => lookUpAddresses(await contextOf(call), args, keep),
      options,
    );
    addUnits(lookups.units, outcome.units);
    if (outcome.kind !== 'result') {
      lookups.failure = describeFailure(outcome);
      break;
    }
    const { failure } = outcome.data;
    if (failure) lookups.failure = `Some lookups failed: ${failure}`;
  }
  progress.clear();
  unsaved.signal.throwIfAborted();
  return lookups;
}
