// What the diff cannot judge it still compares, as plain JSON, so that no difference passes in silence.
import { canonical, isObject, type JsonObject } from '../json.ts';
import { isDocumentation, isStringList, type Unread } from '../schema/keywords.ts';
import { lookUp } from '../specs/inline-refs.ts';
import { type Comparison, eachPair, type Location } from './change.ts';

/** What the keys of an object are. Only a keyword can be documentation: a property may be called `title`. */
type Keys = 'keywords' | 'names' | 'data';

const HOLD_NAMES = new Set([
  ...['properties', 'patternProperties', 'dependentSchemas', 'dependentRequired', 'dependencies'],
  ...['$defs', 'definitions', 'webhooks', 'callbacks', 'headers', 'encoding', 'variables', 'links'],
]);
const HOLD_DATA = new Set(['const', 'enum', 'default', 'mapping', 'security']);
const UNORDERED = new Set(['required', 'enum', 'type']);

function keysUnder(keyword: string, value: unknown): Keys {
  // A link's `parameters` are an object of values, where an operation's are a list.
  if (HOLD_DATA.has(keyword) || keyword.startsWith('x-') || (keyword === 'parameters' && isObject(value)))
    return 'data';
  return HOLD_NAMES.has(keyword) ? 'names' : 'keywords';
}

/** The part of a keyword's value that is not order or wording. */
function essenceOf(keyword: string, value: unknown): unknown {
  if (keyword === 'scopes' && isObject(value)) return Object.keys(value).sort();
  return UNORDERED.has(keyword) && isStringList(value) ? [value].flat().sort() : value;
}

/** Follows each `$ref` that stands alone. One with keywords beside it is followed as a keyword itself. */
function followed(document: JsonObject, value: unknown): unknown {
  const seen = new Set<unknown>();
  while (isObject(value) && Object.keys(value).length === 1 && typeof value.$ref === 'string') {
    const target = lookUp(document, value.$ref);
    if (target === undefined || seen.has(target)) break;
    seen.add(target);
    value = target;
  }
  return value;
}

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Walks two values of a keyword side by side, through their `$ref`s, and each pair of nodes once. */
export function likenessOf(
  { before, after }: Comparison,
  keyword: string,
  older: unknown,
  newer: unknown,
): 'same' | 'reworded' | 'different' {
  const queue: [unknown, unknown, Keys][] = [[{ [keyword]: older }, { [keyword]: newer }, 'keywords']];
  const seen = new Map<object, Set<object>>();
  let isReworded = false;
  for (const [first, second, keys] of queue) {
    const [a, b] = [followed(before.document, first), followed(after.document, second)];
    if (keys === 'data' || !isBranch(a) || !isBranch(b)) {
      if (canonical(a) === canonical(b)) continue;
      return 'different';
    }
    if (Array.isArray(a) !== Array.isArray(b)) return 'different';
    if (seen.get(a)?.has(b)) continue;
    seen.set(a, (seen.get(a) ?? new Set()).add(b));

    eachPair<unknown>(new Map(Object.entries(a)), new Map(Object.entries(b)), (key, x, y) => {
      if (keys === 'names' || Array.isArray(a)) queue.push([x, y, 'keywords']);
      else if (isDocumentation(key)) isReworded ||= canonical(x) !== canonical(y);
      else if (key === '$ref' && typeof x === 'string' && typeof y === 'string')
        queue.push([lookUp(before.document, x) ?? x, lookUp(after.document, y) ?? y, 'keywords']);
      else queue.push([essenceOf(key, x), essenceOf(key, y), keysUnder(key, x)]);
    });
  }
  return isReworded ? 'reworded' : 'same';
}

export function compareUnread(comparison: Comparison, at: Location, before: Unread, after: Unread): void {
  eachPair(before, after, (keyword, older = [], newer = []) => {
    const likenesses = Array.from({ length: Math.max(older.length, newer.length) }, (_, index) =>
      likenessOf(comparison, keyword, older[index], newer[index]),
    );
    if (likenesses.includes('different'))
      comparison.report(at, 'not-judged', 'unknown', `differs in ${keyword}`, { keyword });
    else if (likenesses.includes('reworded'))
      comparison.report(at, 'wording', 'none', `has other wording in ${keyword}`);
  });
}
