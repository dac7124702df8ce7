import { canonical, entriesIn, isListOrObject, isObject, type JsonObject, listOf, valueAt } from '../json.ts';
import { DOCUMENTATION } from '../specs/openapi.ts';
import { covers, isLowerBound, variantsOf } from '../specs/schema.ts';
import type { Effect, Place } from './change.ts';
import {
  compareRequired,
  compareRest,
  differences,
  eachPair,
  firstMeetings,
  isAnything,
  isBoolean,
  isString,
  type Judged,
} from './keywords.ts';

type Descend = (at: Place, before: unknown, after: unknown) => void;

const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
];

/** The keywords that 2GIS's specs use. */
const JUDGED: Judged = {
  ...Object.fromEntries(BOUNDS.map((keyword) => [keyword, Number.isFinite])),
  type: isAnything,
  nullable: isBoolean,
  default: isAnything,
  enum: Array.isArray,
  format: isString,
  pattern: isString,
  items: isAnything,
  properties: isObject,
  required: Array.isArray,
  additionalProperties: isObject,
};

/** The format that holds every value of a format, and more. */
const WIDER_FORMAT = new Map<unknown, string>([
  ['int32', 'int64'],
  ['float', 'double'],
]);
const PAIRING_DEPTH = 3;

/** Breadth first, and each pair of schemas once: a change in a shared or cyclic one is told by its shortest path. */
export function compareSchemas(root: Place, before: unknown, after: unknown): void {
  const queue: Parameters<Descend>[] = [];
  const isNew = firstMeetings();
  const descend: Descend = (at, a, b) => void (isNew(a, b) && queue.push([at, a, b]));
  descend(root, before, after);
  for (const [at, a, b] of queue) compareVariants(at, variantsOf(a), variantsOf(b), descend);
}

function compareVariants(at: Place, older: JsonObject[], newer: JsonObject[], descend: Descend): void {
  const [wasNullable, isNullable] = [older, newer].map((all) => all.some(({ nullable }) => nullable));
  if (!wasNullable && isNullable) at.report('became-nullable', 'allows-more', 'may now be null');
  if (wasNullable && !isNullable) at.report('became-non-nullable', 'allows-less', 'may no longer be null');

  const [removed, added] = [new Set(older), new Set(newer)];
  const pairs = likeliestPairs(older, newer);
  for (const [a, b] of pairs) {
    if (!removed.has(a) || !added.has(b)) continue;
    removed.delete(a);
    added.delete(b);
    if (a.type !== b.type) reportType(at, [a], [b], retypingEffect(a, b));
    compareRest(at, a, b, JUDGED);
    compareEnums(at, a.enum, b.enum);
    compareLimits(at, a, b);
    compareMembers(at, a, b, descend);
  }
  if (pairs.length > 0) {
    for (const each of removed)
      at.report('variant-removed', 'allows-less', `lost a variant of type ${typeOf(each)}`);
    for (const each of added)
      at.report('variant-added', 'allows-more', `gained a variant of type ${typeOf(each)}`);
  } else if (removed.size + added.size > 0) reportType(at, older, newer, 'breaking');
}

const typeOf = ({ type = 'any' }: JsonObject): string => String(type);

function retypingEffect(a: JsonObject, b: JsonObject): Effect {
  // Many specs leave out a type that the other keywords make plain.
  if ([a, b].some(({ type, properties, items }) => !type && (properties || items))) return 'not-judged';
  return covers(b.type, a.type) ? 'allows-more' : 'allows-less';
}

function reportType(at: Place, older: JsonObject[], newer: JsonObject[], effect: Effect): void {
  const [before, after] = [older, newer].map((variants) => variants.map(typeOf).join(' or ') || 'none');
  at.report('type-changed', effect, `type ${before} → ${after}`, { before, after });
}

/** Facts about a variant and its first levels, by which to know it again in another order. */
function factsOf({ properties, items, ...own }: JsonObject, depth: number): string[] {
  const inner = [...entriesIn(properties), ...entriesIn(items && { '[]': items })].flatMap(
    ([step, schema]) => [
      step,
      ...(depth > 1 ? variantsOf(schema) : [])
        .flatMap((each) => factsOf(each, depth - 1))
        .map((fact) => `${step}.${fact}`),
    ],
  );
  const stated = Object.entries(own)
    .filter(([keyword]) => !DOCUMENTATION.has(keyword))
    .flatMap(([keyword, value]) =>
      [value].flat().map((each) => `${keyword} ${isListOrObject(each) || each}`),
    );
  return [...stated, ...inner];
}

/** Every pair of an old and a new variant whose types have values in common, the most alike first. */
function likeliestPairs(older: JsonObject[], newer: JsonObject[]): [JsonObject, JsonObject][] {
  const depth = older.length + newer.length > 2 ? PAIRING_DEPTH : 1;
  const described = (variant: JsonObject) => ({ variant, facts: new Set(factsOf(variant, depth)) });
  const afters = newer.map(described);
  return older
    .map(described)
    .flatMap((a) =>
      afters.map((b) => {
        const shared = [...a.facts].filter((fact) => b.facts.has(fact)).length;
        return { a: a.variant, b: b.variant, likeness: shared / (a.facts.size + b.facts.size - shared) };
      }),
    )
    .filter(({ a, b }) => covers(a.type, b.type) || covers(b.type, a.type))
    .sort((x, y) => y.likeness - x.likeness)
    .map(({ a, b }) => [a, b]);
}

function compareEnums(at: Place, older: unknown, newer: unknown): void {
  const keyword = 'enum';
  if (older && !newer) at.report('bound-loosened', 'allows-more', 'is no longer an enum', { keyword });
  if (!older && newer)
    at.report('bound-tightened', 'allows-less', `is now one of ${listOf(newer).join(', ')}`, {
      keyword,
      after: newer,
    });
  if (!older || !newer) return;
  const byText = (values: unknown) => listOf(values).map((value) => [canonical(value), value] as const);
  eachPair(byText(older), byText(newer), (text, before, after) => {
    if (after === undefined)
      at.report('enum-value-removed', 'allows-less', `enum value ${text} removed`, { before });
    if (before === undefined)
      at.report('enum-value-added', 'allows-more', `enum value ${text} added`, { after });
  });
}

function limitEffect(keyword: string, before: unknown, after: unknown): Effect {
  if (after === undefined || WIDER_FORMAT.get(before) === after) return 'allows-more';
  if (before === undefined || WIDER_FORMAT.get(after) === before) return 'allows-less';
  if (!BOUNDS.includes(keyword)) return 'breaking';
  return Number(after) > Number(before) === isLowerBound(keyword) ? 'allows-less' : 'allows-more';
}

function compareLimits(at: Place, a: JsonObject, b: JsonObject): void {
  for (const keyword of [...BOUNDS, 'pattern', 'format', 'default']) {
    const [before, after] = [a[keyword], b[keyword]];
    if (differences(before, after).length === 0) continue;
    const message = `${keyword} ${canonical(before) ?? 'none'} → ${canonical(after) ?? 'none'}`;
    const effect = limitEffect(keyword, before, after);
    const kind = effect === 'allows-more' ? 'bound-loosened' : 'bound-tightened';
    if (keyword === 'default') at.report('default-changed', 'compatible', message);
    else if (keyword === 'format') at.report('format-changed', effect, message);
    else at.report(kind, effect, message, { keyword, before, after });
  }
}

function compareMembers(at: Place, a: JsonObject, b: JsonObject, descend: Descend): void {
  // A name may be required without being described.
  const namesIn = ({ required, properties }: JsonObject) => [
    ...entriesIn(properties).map(([name]) => [name, false] as const),
    ...listOf(required).map((name) => [String(name), true] as const),
  ];
  eachPair<boolean>(namesIn(a), namesIn(b), (name, wasRequired, isRequired) => {
    const member = at.within(name);
    const [before, after] = [a, b].map(({ properties }) => valueAt(properties, [name]));
    if (before !== undefined && after === undefined)
      return member.report('property-removed', 'breaking', 'property removed');
    if (before === undefined && after !== undefined) {
      const isNewlyRequired = isRequired && !wasRequired;
      const message = `${isNewlyRequired ? 'required ' : ''}property added`;
      return member.report('property-added', isNewlyRequired ? 'allows-less' : 'compatible', message);
    }
    compareRequired(member, wasRequired, isRequired);
    descend(member, before, after);
  });
  descend(at.within('[]'), a.items, b.items);
  const [older, newer] = [a.additionalProperties, b.additionalProperties];
  if (older !== false && newer !== false) descend(at.within('*'), older, newer);
}
