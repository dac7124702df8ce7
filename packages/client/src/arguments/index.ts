import { type Path, pathText } from '@mcp-2gis/upstream/failures';
import type * as z from 'zod';
import { Normalizer } from './normalize.ts';
import { invalidArguments, issueProblem, UNWORDED } from './problems.ts';
import type { Audience, InputAliases, PublishedSchema } from './schema.ts';

/** `schema` and `aliases` guide the reading of arguments, and `input` has the last word. */
export interface ArgumentRules<Input> {
  schema: PublishedSchema;
  aliases?: Record<string, InputAliases>;
  input: Pick<z.ZodType<Input>, 'safeParse'>;
}

const PARSE_OPTIONS = { error: () => UNWORDED };

/** Turns what a caller sent into a method's input, or refuses it with every problem at once. */
export function takeArguments<Input>(
  given: unknown,
  { schema, input, aliases = {} }: ArgumentRules<Input>,
  audience: Audience,
): Input {
  const normalizer = new Normalizer(audience);
  const args = normalizer.arguments(given, schema, aliases);
  const parsed = input.safeParse(args, PARSE_OPTIONS);
  const { problems } = normalizer;
  if (parsed.success && problems.length === 0) return parsed.data;

  // One problem for each value: a second would only restate the first.
  const unread = new Set(problems.map(({ path }) => pathText(path)));
  const reported = new Set<string>();
  for (const issue of parsed.error?.issues ?? []) {
    const name = pathText(issue.path);
    if (isWithin(issue.path, unread) || (reported.has(name) && issue.code !== 'custom')) continue;
    reported.add(name);
    problems.push(issueProblem(issue, args, schema));
  }
  throw invalidArguments(problems);
}

function isWithin(path: Path, names: Set<string>): boolean {
  return path.some((_, index) => names.has(pathText(path.slice(0, index + 1))));
}
