import { nearest } from '@mcp-2gis/spelling';
import type * as z from 'zod';
import { isObject } from '../json.ts';
import { suggest } from '../mistakes.ts';
import type { YamlValue } from './yaml-value.ts';

export type Keys = Record<string, z.ZodType>;
export type KeyValues<K extends Keys> = { [Key in keyof K]?: z.output<K[Key]> };

/** The entries of a mapping. A key with nothing after it counts as an empty mapping. */
export function entriesOf(yaml: YamlValue): [string, YamlValue][] {
  if (isObject(yaml.value)) return Object.keys(yaml.value).map((key) => [key, yaml.at(key)]);
  if (yaml.value != null)
    yaml.report(`Expected "key: value" pairs, but found ${JSON.stringify(yaml.value)}.`);
  return [];
}

/** Checks a mapping key by key and returns the sound ones, so that one mistake does not hide the next. */
export function readKeys<K extends Keys>(
  yaml: YamlValue,
  keys: K,
  required: readonly (keyof K & string)[] = [],
): KeyValues<K> {
  const known = Object.keys(keys);
  const values: Record<string, unknown> = {};
  const written = new Set<string | undefined>();
  for (const [key, entry] of entriesOf(yaml)) {
    written.add(nearest(key, known));
    const schema = Object.hasOwn(keys, key) ? keys[key] : undefined;
    if (!schema) {
      if (!key.startsWith('x-')) entry.report(`Unknown key "${key}". ${suggest(key, known)}`);
      continue;
    }
    const parsed = schema.safeParse(entry.value, { reportInput: true });
    if (parsed.success) values[key] = parsed.data;
    for (const issue of parsed.error?.issues ?? []) {
      const path = issue.path.map((step) => (typeof step === 'number' ? step : String(step)));
      entry.at(...path).report(describeIssue(key, issue));
    }
  }
  for (const key of required) if (!written.has(key)) yaml.report(`Add the key "${key}".`);
  return values as KeyValues<K>;
}

function describeIssue(key: string, issue: z.core.$ZodIssue): string {
  const found = JSON.stringify(issue.input);
  if (issue.code === 'invalid_value') {
    return `"${key}" cannot be ${found}. ${suggest(String(issue.input), issue.values.map(String))}`;
  }
  if (issue.code === 'invalid_type') {
    const expected = EXPECTED[issue.expected] ?? `a ${issue.expected}`;
    return `"${key}" needs ${expected} here, but has ${issue.input === null ? 'nothing' : found}.`;
  }
  return `"${key}" cannot be ${found}. ${issue.message}.`;
}

const EXPECTED: Record<string, string> = {
  array: 'a list such as [a, b]',
  boolean: 'true or false',
  int: 'a whole number',
  record: '"key: value" pairs',
  string: 'text',
};
