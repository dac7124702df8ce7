import type { Keys } from './config.ts';

const MASK = '[key]';
/** A shorter key, such as "test", is also an ordinary word, so it is masked only where it is labelled as a key. */
const DISTINCTIVE_LENGTH = 8;
/** Long enough that it cannot be part of an id or a number in a reply. */
const UNMISTAKABLE_LENGTH = 20;

export interface Redactor {
  text(text: string): string;
  /** Masks keys inside strings only, so that the value keeps its shape. */
  value<T extends object>(value: T): T;
}

const redactors = new WeakMap<Keys, Redactor>();

const NO_KEYS: Redactor = { text: (text) => text, value: (value) => value };

export function redactorFor(keys: Keys | undefined): Redactor {
  if (!keys) return NO_KEYS;
  const redactor = redactors.get(keys) ?? createRedactor(Object.values(keys));
  redactors.set(keys, redactor);
  return redactor;
}

/** Masks an echo before a reader can quote part of it: half a key would pass the check on results. */
export function redactBody(body: Buffer, key: string): Buffer {
  if (key.length < UNMISTAKABLE_LENGTH || !body.includes(key)) return body;
  return Buffer.from(body.toString().replaceAll(key, MASK));
}

function createRedactor(keys: string[]): Redactor {
  const longestFirst = [...new Set(keys)].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(keyPattern).join('|'), 'gi');
  const text = (words: string): string => words.replace(pattern, MASK);
  return {
    text,
    value(value) {
      const json = JSON.stringify(value);
      if (json.search(pattern) < 0) return value;
      return JSON.parse(json, (_, field) => (typeof field === 'string' ? text(field) : field));
    },
  };
}

function keyPattern(key: string): string {
  const encoded = encodeURIComponent(key);
  const spellings = new Set([
    encodeURIComponent(encoded),
    encoded,
    new URLSearchParams({ key }).toString().slice('key='.length),
    JSON.stringify(key).slice(1, -1),
    key,
  ]);
  const anySpelling = [...spellings].map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  if (key.length >= DISTINCTIVE_LENGTH) return anySpelling;
  return `(?<=key(?:%3D|[\\\\"'=: ]{1,6}))(?:${anySpelling})(?![\\w-])`;
}
