import { VIEWS } from '@mcp-2gis/client/live-map/views';
import { sceneOfRefusal } from '@mcp-2gis/client/scene';
import { didYouMean } from '@mcp-2gis/spelling';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { RunCommand } from '../command.ts';
import { describeUnits, parseArguments } from '../terminal.ts';
import { openView } from './server.ts';

export const runView: RunCommand = async (context) => {
  const [tool = '', json = ''] = context.operands;
  const sceneOfCall = VIEWS.get(tool);
  if (!sceneOfCall) {
    const names = [...VIEWS.keys()];
    throw new StartupError(
      `view takes a tool whose answer has places, not "${tool}".${didYouMean(tool, names) || ` Those are ${names.join(', ')}.`}`,
    );
  }
  const given = parseArguments(json);
  const view = await openView(context);

  const { client, signal } = context;
  const outcome = await client.run((call) => sceneOfCall(call, given), { signal });
  console.error(describeUnits(outcome.units));
  if (outcome.kind === 'cancelled') return 1;
  if (outcome.kind === 'result') {
    await view.show(outcome.data.scene);
    return 0;
  }
  const { error } = outcome;
  const scene = sceneOfRefusal(error);
  if ('failure' in scene) {
    console.log(JSON.stringify({ error }));
    return 1;
  }
  console.error(`A place is in doubt (${error.code}). The map shows which could be meant.`);
  await view.show(scene);
  return 1;
};
