// `call --output` with a table's extension. Our own tools are run as the library runs them, so that nothing is cut.
import { resolve } from 'node:path';
import type { CommandContext } from '@mcp-2gis/cli/command';
import { Progress } from '@mcp-2gis/cli/progress';
import { type MethodName, RowsFile, sheetCommand } from '@mcp-2gis/cli/rows';
import { parseArguments, termsFor } from '@mcp-2gis/cli/terminal';
import type { Outcome } from '@mcp-2gis/client/call';
import { METHODS } from '@mcp-2gis/client/methods';
import type { Service } from '@mcp-2gis/runtime';
import * as catalog from '@mcp-2gis/tools/catalog';
import { limitsSetIn } from '@mcp-2gis/upstream/config';

export { isTable } from '@mcp-2gis/cli/rows';

const isMethodName = (name: string): name is MethodName => Object.hasOwn(METHODS, name);

/** Undefined for a server's own tool, whatever its name, and for one that is not served. */
function methodOf(service: Service, name: string): MethodName | undefined {
  const tool = service.definition.tools.find(({ listing }) => listing.name === name);
  const [method = ''] = Object.entries(catalog).find(([, ours]) => ours === tool) ?? [];
  return isMethodName(method) && service.listTools().some((listed) => listed.name === name)
    ? method
    : undefined;
}

/** `print` shows the outcome as `call` always does, with the fields that it is given. */
export function callForTable(
  service: Service,
  context: CommandContext,
  print: (outcome: Outcome, fields: object) => Promise<void>,
): Promise<number> {
  return sheetCommand(async ({ operands: [tool = '', json = '{}'], flags, env, sandbox, signal }) => {
    const given = parseArguments(json);
    const output = flags.output?.[0] ?? '';
    const file = await RowsFile.open(output);
    const method = methodOf(service, tool);
    const progress = new Progress();
    const options = {
      signal,
      limits: limitsSetIn(env),
      onProgress: progress.show.bind(progress),
      onWait: progress.wait.bind(progress),
    };
    const load = async (name: MethodName) =>
      name === 'searchPlaces'
        ? (await import('@mcp-2gis/client/whole-search')).wholeSearch
        : (await METHODS[name]()).answer;
    const outcome = await (method
      ? service.run(tool, async (call) => (await load(method))(call, given), options)
      : service.call(tool, given, options));
    progress.clear();
    // It is printed first, so that a disk which fails loses nothing that was paid for.
    await print(outcome, { file: resolve(output) });
    if (outcome.kind !== 'result') return 1;
    const written = await file.save({ tool, method, given }, outcome.data);
    console.error([...written, ...termsFor(sandbox)].join('\n'));
    return 0;
  })(context);
}
