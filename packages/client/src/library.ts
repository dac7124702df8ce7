// The methods as a program calls them: they return their results and throw their failures.
import type { Outcome, Work } from './call.ts';
import { METHODS } from './generated/methods.ts';
import type { CallOptions, MapMethods } from './generated/types.ts';

type Runner = (work: Work<object>, options: CallOptions, name: string) => Promise<Outcome>;

export function mapMethods(run: Runner): MapMethods {
  const methods = Object.entries(METHODS).map(([name, load]) => [
    name,
    async (given: unknown, options: CallOptions = {}) => {
      const outcome = await run(async (call) => (await load()).answer(call, given), options, name);
      options.onUnits?.(outcome.units ?? {});
      if (outcome.kind === 'cancelled') throw options.signal?.reason;
      if (outcome.kind === 'failure') throw outcome.error;
      // As in a tool's result, a field that is unknown is absent.
      const result = JSON.parse(JSON.stringify(outcome.data));
      const [picture] = outcome.attachments;
      return picture ? { ...result, png: picture.bytes } : result;
    },
  ]);
  return Object.fromEntries(methods);
}
