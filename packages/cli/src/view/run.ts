import type { ErrorCode } from '@mcp-2gis/client/error';
import { METHODS } from '@mcp-2gis/client/methods';
import { didYouMean } from '@mcp-2gis/spelling';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { RunCommand } from '../command.ts';
import { describeUnits, parseArguments } from '../terminal.ts';
import { openView } from './server.ts';

const VIEWABLE = new Map<string, (typeof METHODS)[keyof typeof METHODS]>([
  ['plan_trip', METHODS.planTrip],
  ['render_static_map', METHODS.renderStaticMap],
]);

/** These refusals name places that could be meant, which are worth a look on the map. */
const SHOWN_REFUSALS: ErrorCode[] = ['place_ambiguous', 'place_inexact', 'coordinates_swapped'];

export const runView: RunCommand = async (context) => {
  const [tool = '', json = ''] = context.operands;
  const load = VIEWABLE.get(tool);
  if (!load) {
    const names = [...VIEWABLE.keys()];
    throw new StartupError(`view takes ${names.join(' or ')}, not "${tool}".${didYouMean(tool, names)}`);
  }
  const given = parseArguments(json);
  const view = await openView(context);

  const { client, signal } = context;
  const outcome = await client.run<object>(async (call) => (await load()).answer(call, given), { signal });
  console.error(describeUnits(outcome.units));
  if (outcome.kind === 'cancelled') return 1;
  const text = JSON.stringify(outcome.kind === 'result' ? outcome.data : { error: outcome.error });
  if (outcome.kind === 'failure') {
    const { code } = outcome.error;
    if (!SHOWN_REFUSALS.includes(code)) {
      console.log(text);
      return 1;
    }
    console.error(`A place is in doubt (${code}). The map shows which could be meant.`);
  }
  await view.show({ tool, arguments: given, text });
  return outcome.kind === 'result' ? 0 : 1;
};
