import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearest } from '@mcp-2gis/spelling';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { isObject, valueAt } from './json.ts';
import { type Mistakes, messageOf, suggest } from './mistakes.ts';

interface YamlFile {
  path: string;
  document: Document;
  lines: LineCounter;
  mistakes: Mistakes;
}

/** A value in a YAML file that can report a mistake at its own line. */
export class YamlValue {
  constructor(
    private readonly file: YamlFile,
    readonly value: unknown,
    private readonly keys: readonly (string | number)[] = [],
  ) {}

  at(...keys: (string | number)[]): YamlValue {
    return new YamlValue(this.file, valueAt(this.value, keys), [...this.keys, ...keys]);
  }

  /** Returns undefined, so that a reader can report and give up in one statement. */
  report(message: string): undefined {
    const { path, lines, mistakes } = this.file;
    mistakes.add({ file: path, line: lines.linePos(this.offset()).line, message });
  }

  /** Of the deepest key that is written out: a missing or merged key falls back on its parent. */
  private offset(): number {
    let node: unknown = this.file.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of this.keys) {
      if (isAlias(node)) node = node.resolve(this.file.document);
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      const start = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return offset;
  }
}

/** A file's text without a BOM and with LF line ends, as git stores it. */
export function readText(root: string, path: string): string {
  return new TextDecoder().decode(readFileSync(join(root, path))).replaceAll('\r\n', '\n');
}

/** Reads YAML or JSON. A file that is missing or does not parse is reported, and gives undefined. */
export function readYaml(root: string, path: string, mistakes: Mistakes): YamlValue | undefined {
  if (!existsSync(join(root, path))) {
    mistakes.add({ file: path, message: 'This file is missing.' });
    return undefined;
  }
  return parseYaml(path, readText(root, path), mistakes);
}

export function parseYaml(path: string, text: string, mistakes: Mistakes): YamlValue | undefined {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, merge: true, prettyErrors: false });
  for (const { pos, message } of document.errors)
    mistakes.add({ file: path, line: lines.linePos(pos[0]).line, message: `${message}.` });
  if (document.errors.length > 0) return undefined;
  try {
    return new YamlValue({ path, document, lines, mistakes }, document.toJS({ maxAliasCount: 10_000 }));
  } catch (error) {
    mistakes.add({ file: path, message: messageOf(error) });
    return undefined;
  }
}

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
