import type { CallContext } from '@mcp-2gis/client/context';
import type { Method, Run } from '@mcp-2gis/client/method';
import type { RunTool } from '@mcp-2gis/runtime/tool';
import { fitAreas, fitRows, fitZones } from './size.ts';

/** Cuts a result to what a model can take in, and says in a warning what it cut. */
type Fit<Input, Output> = (result: Output, context: CallContext, input: Input) => Output;

interface Handling<Input, Output> {
  /** By default every row is kept, and long texts and candidates give way. */
  fit?: Fit<Input, Output>;
  /** In place of the method's own, for a limit that must be met before anything is spent. */
  run?: Run<Input, Output>;
}

/** A tool is a method of the client, with its answer fitted to a model. */
export function handlerOf<Input, Output extends object>(
  method: Method<Input, Output>,
  { fit = (result, context) => fitRows(context, result), run = method.run }: Handling<Input, Output> = {},
): RunTool {
  return (call, given) =>
    method.answer(call, given, async (input, context) =>
      fit(fitAreas(context, fitZones(context, await run(input, context))), context, input),
    );
}
