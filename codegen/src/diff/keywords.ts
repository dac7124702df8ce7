// What the diff does not judge it still compares, as plain JSON, so that no difference passes in silence.
import { isListOrObject, type JsonObject } from '../json.ts';
import { DOCUMENTATION } from '../specs/openapi.ts';
import type { Place } from './change.ts';

/** The keywords that a caller judges, each with a test of the values that it understands. */
export type Judged = Record<string, (value: unknown) => boolean>;

export const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
export const isString = (value: unknown): boolean => typeof value === 'string';
export const isAnything = (): boolean => true;

/** Below one of these, a key may be anybody's name, so `description` is not known to be wording. */
const HOLDS_DATA = /^(const|enum|default|mapping|parameters|x-.*)$/;

/** Calls `visit` once for each key of either side, in order. */
export function eachPair<T>(
  before: Iterable<readonly [string, T]>,
  after: Iterable<readonly [string, T]>,
  visit: (key: string, before: T | undefined, after: T | undefined) => void,
): void {
  const [older, newer] = [new Map(before), new Map(after)];
  for (const key of [...new Set([...older.keys(), ...newer.keys()])].sort())
    visit(key, older.get(key), newer.get(key));
}

/** Says whether it meets a pair for the first time. */
export function firstMeetings(): (a: unknown, b: unknown) => boolean {
  const met = new Map<unknown, Set<unknown>>();
  return (a, b) => {
    if (met.get(a)?.has(b)) return false;
    met.set(a, (met.get(a) ?? new Set()).add(b));
    return true;
  };
}

/** The paths at which two values differ. They may hold cycles. */
export function differences(before: unknown, after: unknown): string[][] {
  const paths: string[][] = [];
  const isNew = firstMeetings();
  const queue: [string[], unknown, unknown][] = [[[], before, after]];
  for (const [path, a, b] of queue) {
    if (Object.is(a, b)) continue;
    if (!isListOrObject(a) || !isListOrObject(b) || Array.isArray(a) !== Array.isArray(b)) paths.push(path);
    else if (isNew(a, b)) {
      const isSet = /^(required|enum|type)$/.test(path.at(-1) ?? '');
      const entriesOf = (value: object) =>
        Object.entries(isSet && Array.isArray(value) ? value.toSorted() : value);
      eachPair(entriesOf(a), entriesOf(b), (key, x, y) => queue.push([[...path, key], x, y]));
    }
  }
  return paths;
}

export function reportDifferences(at: Place, keyword: string, before: unknown, after: unknown): void {
  for (const steps of differences(before, after)) {
    const path = [keyword, ...steps];
    const isWording =
      path.at(-1) === 'description' &&
      path.at(-2) !== 'properties' &&
      !path.some((step) => HOLDS_DATA.test(step));
    if (isWording || DOCUMENTATION.has(keyword)) at.report('wording', 'note', 'has other wording');
    else at.report('not-judged', 'not-judged', `differs in ${path.join('.')}`, { keyword });
  }
}

/** Reports every difference between two objects but those that the caller judges itself. */
export function compareRest(at: Place, a: JsonObject, b: JsonObject, judged: Judged): void {
  eachPair(Object.entries(a), Object.entries(b), (keyword, before, after) => {
    const understands = (test: Judged[string]): boolean =>
      [before, after].every((value) => value === undefined || test(value));
    if (keyword === 'deprecated' && understands(isBoolean)) {
      if (after && !before) at.report('deprecated', 'compatible', 'is now deprecated');
      if (before && !after) at.report('undeprecated', 'compatible', 'is no longer deprecated');
      return;
    }
    const test = Object.hasOwn(judged, keyword) && judged[keyword];
    if (!test || !understands(test)) reportDifferences(at, keyword, before, after);
  });
}

export function compareRequired(at: Place, wasRequired: unknown, isRequired: unknown): void {
  if (!wasRequired && isRequired) at.report('became-required', 'allows-less', 'is now required');
  if (wasRequired && !isRequired) at.report('became-optional', 'allows-more', 'is now optional');
}
