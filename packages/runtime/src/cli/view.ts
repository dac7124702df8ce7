import { didYouMean } from '@mcp-2gis/spelling';
import type { CommandContext, RunCommand } from '../command.ts';
import { StartupError } from '../env.ts';
import type { RefusalCode } from '../failures.ts';
import { openViewServer, type ViewServer, viewUriOf } from '../http/view-server.ts';
import { readPort } from './arguments.ts';
import { describeUnits, failureJson, parseArguments } from './call.ts';

/** These refusals name places that could be meant, which are worth a look on the map. */
const SHOWN_REFUSALS: RefusalCode[] = ['place_ambiguous', 'place_inexact', 'coordinates_swapped'];

/** On the port of `--port`, or else on any free one. */
export const openView = ({ flags }: CommandContext): Promise<ViewServer> =>
  openViewServer(readPort(flags.port?.[0] ?? '0'));

export const runView: RunCommand = async (context) => {
  const [tool = '', json = ''] = context.operands;
  const service = context.openService();
  const viewable = service.listTools().flatMap((listing) => (viewUriOf(listing) ? listing.name : []));
  if (!viewable.includes(tool)) {
    const choices = viewable.join(' or ') || 'a tool with a map, and --tools leaves none';
    throw new StartupError(`view takes ${choices}, not "${tool}".${didYouMean(tool, viewable)}`);
  }
  const given = parseArguments(json);
  const view = await openView(context);

  const outcome = await service.call(tool, given, { signal: context.signal });
  console.error(`Units spent: ${describeUnits(outcome.units)}.`);
  if (outcome.kind !== 'result' && !(outcome.kind === 'refusal' && SHOWN_REFUSALS.includes(outcome.code))) {
    console.log(failureJson(outcome));
    return 1;
  }
  if (outcome.kind === 'refusal')
    console.error(`A place is in doubt (${outcome.code}). The map shows which could be meant.`);
  await view.show(service, { tool, arguments: given, text: outcome.text }, context.signal);
  return outcome.kind === 'result' ? 0 : 1;
};
