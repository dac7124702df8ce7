import { didYouMean } from '@mcp-2gis/spelling';
import { joinWords, type Path, Refusal, type Words } from '@mcp-2gis/upstream/failures';
import type * as z from 'zod';
import type { PublishedSchema } from './schema.ts';

export interface ArgumentProblem {
  path: Path;
  /** Called only for the problems that are shown. `name` is how the reader knows the argument. */
  describe(name: string): string;
  suggestion?: unknown;
}

/** Takes the place of zod's own wording, so that any other message is known to be the schema author's. */
export const UNWORDED = '(unworded)';

const MAX_SHOWN = 60;
const MAX_QUOTED = 60;

export function invalidArguments(problems: ArgumentProblem[]): Refusal {
  const sentences = problems.slice(0, MAX_SHOWN).map(
    ({ path, describe }): Words =>
      (wording) =>
        describe(wording.argument(path)),
  );
  if (problems.length > MAX_SHOWN)
    sentences.push(`${problems.length - MAX_SHOWN} more problems are not shown.`);
  const suggestion = problems.find((problem) => problem.suggestion !== undefined)?.suggestion;
  return new Refusal(
    'invalid_argument',
    joinWords(sentences, '\n'),
    `Correct ${problems.length === 1 ? 'this argument' : 'these arguments'} and call again.`,
    suggestion === undefined ? {} : { suggestion },
  );
}

export function issueProblem(issue: z.core.$ZodIssue, args: unknown, root: PublishedSchema): ArgumentProblem {
  return {
    path: issue.path,
    describe: (name) => describeIssue(name, issue, args, root),
    suggestion: issue.code === 'custom' ? issue.params?.suggestion : undefined,
  };
}

export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function describeIssue(name: string, issue: z.core.$ZodIssue, args: unknown, root: PublishedSchema): string {
  const value = issue.path.reduce<unknown>((parent, step) => Object(parent)[step], args);
  const schema = issue.path.reduce<PublishedSchema | undefined>(
    (parent, step) => (typeof step === 'number' ? parent?.items : parent?.properties?.[String(step)]),
    root,
  );
  if (value === undefined && schema && (issue.code !== 'custom' || isRequired(issue.path, root))) {
    return `${name} is required: ${allowed(schema)}.`;
  }
  if (issue.message !== UNWORDED) return `${name}: ${issue.message}`;
  if (typeof value === 'string' && issue.code === 'too_big' && issue.origin === 'string') {
    return `${name} may have at most ${issue.maximum} characters, not ${value.length}.`;
  }
  if (typeof value === 'string' && issue.code === 'too_small' && issue.origin === 'string') {
    return `${name} needs at least ${issue.minimum} characters, not ${value.length}.`;
  }
  if (issue.code === 'invalid_format')
    return `${name} must match ${issue.pattern ?? issue.format}, not ${quote(value)}.`;
  if (!schema || issue.code === 'custom') return `${name} cannot be ${quote(value)}.`;
  const given = schema.items && Array.isArray(value) ? `a list of ${value.length}` : quote(value);
  const hint = schema.enum && typeof value === 'string' ? didYouMean(value, schema.enum) : '';
  return `${name} must be ${allowed(schema)}, not ${given}.${hint}`;
}

function isRequired(path: Path, root: PublishedSchema): boolean {
  return path.length === 1 && (root.required?.includes(String(path[0])) ?? false);
}

function allowed(schema: PublishedSchema): string {
  if (schema.enum) return `one of ${schema.enum.join(', ')}`;
  switch (schema.type) {
    case 'string':
      return 'text';
    case 'boolean':
      return 'true or false';
    case 'object':
      return `an object (fields: ${Object.keys(schema.properties ?? {}).join(', ') || 'none'})`;
    case 'array': {
      const count = range(schema.minItems, schema.maxItems);
      return `a list${count && ` of ${count} items`}${schema.items ? ` (each ${allowed(schema.items)})` : ''}`;
    }
    default: {
      const bounds = range(schema.minimum, schema.maximum);
      return `${schema.type === 'integer' ? 'a whole number' : 'a number'}${bounds && `, ${bounds}`}`;
    }
  }
}

function range(least: number | undefined, most: number | undefined): string {
  if (least === undefined) return most === undefined ? '' : `at most ${most}`;
  return most === undefined ? `at least ${least}` : `${least} to ${most}`;
}
