import type { Api } from '@mcp-2gis/api';
import { formatPoint, type PlaceReading } from '@mcp-2gis/geo';
import type { Path } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { type ArgumentRules, takeArguments } from './arguments/index.ts';
import type { Audience } from './arguments/schema.ts';
import type { Call } from './call.ts';
import { type ApiContext, contextOf } from './context.ts';
import { isRequiredPlace } from './inputs/place.ts';
import { PlaceRefusal } from './places/place-refusal.ts';

export type Run<Input, Output, Operation extends keyof Api = keyof Api> = (
  input: Input,
  context: ApiContext<Operation>,
) => Promise<Output>;

/** One job of the map, which is also a tool and a method of the library. */
export interface Method<Input, Output extends object> {
  /** The client adds `source` and `warnings` to it. */
  output: z.ZodType<Output>;
  /** The job as a plain function, of arguments that have been read. */
  run: Run<Input, Output>;
  /**
   * Reads the arguments as a caller gave them, runs the job and checks its result. A tool passes its own `run`,
   * and its arguments are then held to a model's limits.
   */
  answer(call: Call, given: unknown, forModel?: Run<Input, Output>): Promise<Output>;
}

/**
 * Allows nothing that `object` does not. It only tells the compiler to keep the literals that a job returns:
 * without it, `{ match: 'exact' }` is widened to `string`, and fails against its own `z.enum`.
 */
type KeepsLiterals = { [field: string]: '' | 0 | true | KeepsLiterals | ('' | KeepsLiterals)[] };

/** Gives the function that joins the written half of a method to its generated half. */
export function methodDefiner<Input, Operation extends keyof Api>(
  rulesFor: (audience: Audience) => ArgumentRules<Input>,
) {
  const rules: Partial<Record<Audience, ArgumentRules<Input>>> = {};
  return <Output extends object | KeepsLiterals>({
    output,
    run,
  }: {
    output: z.ZodType<Output>;
    run: Run<Input, NoInfer<Output>, Operation>;
  }): Method<Input, Output> => {
    let checked: z.ZodType<Output> | undefined;
    return {
      output,
      run,
      async answer(call, given, forModel) {
        const context = await contextOf(call);
        const audience = forModel ? 'model' : 'program';
        rules[audience] ??= rulesFor(audience);
        const input = takeArguments(given, rules[audience], audience);
        call.blame = (thrown) => (thrown instanceof PlaceRefusal ? blameOf(thrown, input) : undefined);
        checked ??= z.compile(output);
        return checked.parse(await (forModel ?? run)(input, context));
      },
    };
  };
}

const isReading = (value: object): value is PlaceReading => 'kind' in value && 'text' in value;

/** The resolver knows a place only by its text, which each place of the input carries. */
function findPlace(text: string, value: unknown, path: Path = []): [Path, PlaceReading] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isReading(value)) {
    const isMeant =
      value.text === text || (value.kind === 'coordinates' && formatPoint(value.point) === text);
    return isMeant ? [path, value] : undefined;
  }
  for (const [key, field] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = findPlace(text, field, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** A row of a table is never worth a question, and one answer cannot mend several places. */
function blameOf({ details }: PlaceRefusal, given: unknown): ReturnType<NonNullable<Call['blame']>> {
  const { input, candidates = [], also_failed } = details;
  const [path, reading] = findPlace(input, given) ?? [];
  const isWorthAsking = reading && isRequiredPlace(reading) && candidates.length > 0 && !also_failed;
  return path && { path, doubt: isWorthAsking ? { input, candidates } : undefined };
}
