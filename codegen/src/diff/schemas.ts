import type { Meaning } from '../schema/reader.ts';
import { covers, type Variant } from '../schema/variant.ts';
import {
  type Comparison,
  compareFlags,
  type Effect,
  eachPair,
  type Location,
  type Report,
  within,
} from './change.ts';
import { compareConstraints } from './constraints.ts';
import { pairVariants } from './pairing.ts';
import { compareUnread } from './unread.ts';

type Descend = (at: Location, before: unknown[], after: unknown[]) => void;

/** No request holds a `readOnly` value, and no reply a `writeOnly` one. */
const absenceOn = ({ side }: Location): 'readOnly' | 'writeOnly' =>
  side === 'reply' ? 'writeOnly' : 'readOnly';

/** For what is never sent, and so can break nobody. */
const harmless =
  (report: Report): Report =>
  (at, kind, effect, ...rest) =>
    report(at, kind, effect === 'none' || effect === 'unknown' ? effect : 'harmless', ...rest);

/** Breadth first, and each pair of schemas once: a change in a shared or cyclic one is told by its shortest path. */
export function compareSchemas(
  comparison: Comparison,
  root: Location,
  before: unknown,
  after: unknown,
): void {
  const queue: [Location, Meaning, Meaning, isAbsent: boolean][] = [];
  const seen = new Set<string>();
  const absence = absenceOn(root);
  const descendFrom =
    (isParentAbsent: boolean): Descend =>
    (at, older, newer) => {
      const [a, b] = [comparison.before.meaning(older), comparison.after.meaning(newer)];
      const isAbsent = isParentAbsent || (at !== root && a[absence] && b[absence]);
      const key = `${a.id} ${b.id} ${isAbsent}`;
      if (!seen.has(key)) queue.push([at, a, b, isAbsent]);
      seen.add(key);
    };
  descendFrom(false)(root, [before], [after]);

  for (const [at, a, b, isAbsent] of queue) {
    const own = isAbsent ? { ...comparison, report: harmless(comparison.report) } : comparison;
    compareWholes(own, at, a, b);
    compareVariants(own, descendFrom(isAbsent), at, a, b);
  }
}

function compareWholes(comparison: Comparison, at: Location, a: Meaning, b: Meaning): void {
  const { report } = comparison;
  compareFlags(report, at, a, b);
  if (!a.nullable && b.nullable) report(at, 'became-nullable', 'allows-more', 'may now be null');
  if (a.nullable && !b.nullable) report(at, 'became-non-nullable', 'allows-less', 'may no longer be null');
  if (a.default !== b.default)
    report(at, 'default-changed', 'harmless', `default ${a.default ?? 'none'} → ${b.default ?? 'none'}`);
  for (const keyword of ['readOnly', 'writeOnly'] as const) {
    if (a[keyword] === b[keyword]) continue;
    const effect = b[keyword] && keyword === absenceOn(at) ? 'breaks' : 'harmless';
    report(at, 'access-changed', effect, `is ${b[keyword] ? 'now' : 'no longer'} ${keyword}`, { keyword });
  }
  if (a.overlap && b.overlap && a.overlap !== b.overlap)
    report(at, 'not-judged', 'unknown', `${a.overlap} → ${b.overlap}`, { keyword: 'oneOf' });
  compareUnread(comparison, at, a.unread, b.unread);
}

function compareVariants(
  comparison: Comparison,
  descend: Descend,
  at: Location,
  a: Meaning,
  b: Meaning,
): void {
  const { report } = comparison;
  const { pairs, removed, added } = pairVariants(
    { reader: comparison.before, variants: a.variants },
    { reader: comparison.after, variants: b.variants },
  );
  if (pairs.length === 0) {
    if (removed.length + added.length > 0)
      reportType(report, at, removed, added, unpairedEffect(removed, added));
    return;
  }
  for (const { type } of removed)
    report(at, 'variant-removed', 'allows-less', `lost a variant of type ${type}`);
  for (const { type } of added)
    report(at, 'variant-added', 'allows-more', `gained a variant of type ${type}`);
  for (const [older, newer] of pairs) {
    if (older.type !== newer.type)
      reportType(
        report,
        at,
        [older],
        [newer],
        covers(newer.type, older.type) ? 'allows-more' : 'allows-less',
      );
    compareConstraints(report, at, older, newer);
    compareUnread(comparison, at, older.unread, newer.unread);
    compareMembers(comparison, descend, at, older, newer);
  }
}

/** Of a change between schemas that have no type in common. */
function unpairedEffect(older: Variant[], newer: Variant[]): Effect {
  const isUntyped = ({ type }: Variant): boolean => type === 'any';
  const allowsAll = (variant: Variant): boolean =>
    isUntyped(variant) &&
    variant.bounds.size + variant.rules.size + variant.inner.size + variant.unread.size === 0;
  if (older.length === 0 || newer.some(allowsAll)) return 'allows-more';
  if (newer.length === 0 || older.some(allowsAll)) return 'allows-less';
  return [...older, ...newer].some(isUntyped) ? 'unknown' : 'breaks';
}

function reportType(report: Report, at: Location, older: Variant[], newer: Variant[], effect: Effect): void {
  const [before, after] = [older, newer].map(
    (variants) => variants.map(({ type }) => type).join(' or ') || 'none',
  );
  report(at, 'type-changed', effect, `type ${before} → ${after}`, { before, after });
}

function compareMembers(
  comparison: Comparison,
  descend: Descend,
  at: Location,
  a: Variant,
  b: Variant,
): void {
  const { report } = comparison;
  const absence = absenceOn(at);
  // A name may be required without being described.
  const membersOf = ({ required, properties }: Variant) =>
    new Map<string, unknown[]>([
      ...[...required].map((name): [string, unknown[]] => [name, []]),
      ...properties,
    ]);
  eachPair(membersOf(a), membersOf(b), (name, before, after) => {
    const member = within(at, name);
    const wasAbsent = comparison.before.meaning(before ?? [])[absence];
    const isAbsent = comparison.after.meaning(after ?? [])[absence];
    const [wasRequired, isRequired] = [a.required.has(name), b.required.has(name)];
    if (!after || (before?.length && after.length === 0)) {
      if (!a.properties.has(name)) return compareFlags(report, member, { required: true }, {});
      return report(member, 'property-removed', wasAbsent ? 'harmless' : 'breaks', 'property removed');
    }
    if (!before) {
      const what = [isRequired && 'required', isAbsent && absence, 'property added']
        .filter(Boolean)
        .join(' ');
      return report(member, 'property-added', isRequired && !isAbsent ? 'allows-less' : 'harmless', what);
    }
    if (wasAbsent && isAbsent)
      compareFlags(harmless(report), member, { required: wasRequired }, { required: isRequired });
    else
      compareFlags(
        report,
        member,
        { required: wasRequired && !wasAbsent },
        { required: isRequired && !isAbsent },
      );
    descend(member, before, after);
  });
  eachPair(a.inner, b.inner, (step, before = [], after = []) => descend(within(at, step), before, after));
}
