import type { PublishedSchema, ToolImplementation } from '../tool.ts';
import { Normalizer } from './normalize.ts';
import { invalidArguments, issueProblem, type Path, pathText, UNWORDED } from './problems.ts';

const PARSE_OPTIONS = { error: () => UNWORDED };

/** Turns what a client sent into a tool's input, or refuses it with every problem at once. */
export function takeArguments<Input>(
  given: unknown,
  schema: PublishedSchema,
  { input, aliases }: Pick<ToolImplementation<Input>, 'input' | 'aliases'>,
): Input {
  const normalizer = new Normalizer();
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
