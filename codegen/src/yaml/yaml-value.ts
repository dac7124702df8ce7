import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { valueAt } from '../json.ts';
import { type Mistakes, messageOf } from '../mistakes.ts';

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
