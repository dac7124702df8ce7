import { fold } from '@mcp-2gis/spelling';
import { readBoolean } from '@mcp-2gis/upstream/env';
import type { InputAliases, PublishedSchema } from './schema.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** The value in the schema's type where it has one meaning there, and otherwise as it came. */
export function readScalar(
  value: unknown,
  schema: PublishedSchema,
  aliases: InputAliases | undefined,
): unknown {
  if (schema.type === 'boolean') {
    const isWord = typeof value === 'string' || typeof value === 'number';
    return isWord ? (readBoolean(String(value).trim()) ?? value) : value;
  }
  if (schema.type !== 'string') return readNumber(value) ?? value;
  // A larger number has already lost digits, so it must not pass for an id.
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return String(value);
  if (typeof value !== 'string') return value;
  return schema.enum ? readChoice(value.trim(), schema.enum, aliases?.values) : value.trim();
}

export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : undefined;
}

function readChoice(word: string, choices: string[], synonyms: Record<string, string> = {}): string {
  if (choices.includes(word)) return word;
  const folded = fold(word);
  const meant = Object.entries(synonyms).find(([synonym]) => fold(synonym) === folded)?.[1];
  return choices.find((choice) => fold(choice) === folded || choice === meant) ?? word;
}
