import { compareFlags, eachPair, type Location, type Report, within } from './change.ts';
import { pairVariants } from './pairing.ts';
import type { Meaning, SchemaReader } from './schema-reader.ts';
import type { Variant } from './variant.ts';

export interface Readers {
  before: SchemaReader;
  after: SchemaReader;
}

type Descend = (at: Location, before: unknown[], after: unknown[]) => void;

/** Breadth first, and each pair of schemas once: a change in a shared or cyclic one is told by its shortest path. */
export function compareSchemas(
  report: Report,
  readers: Readers,
  root: Location,
  before: unknown,
  after: unknown,
): void {
  const queue: [Location, Meaning, Meaning][] = [];
  const seen = new Set<string>();
  const descend: Descend = (at, older, newer) => {
    const [a, b] = [readers.before.meaning(older), readers.after.meaning(newer)];
    if (seen.has(`${a.id} ${b.id}`)) return;
    seen.add(`${a.id} ${b.id}`);
    queue.push([at, a, b]);
  };
  descend(root, [before], [after]);

  for (const [at, a, b] of queue) {
    compareFlags(report, at, a, b);
    if (!a.nullable && b.nullable) report(at, 'became-nullable', 'allows-more', 'may now be null');
    if (a.nullable && !b.nullable) report(at, 'became-non-nullable', 'allows-less', 'may no longer be null');
    if (a.default !== b.default) {
      report(at, 'default-changed', 'harmless', `default ${a.default ?? 'none'} → ${b.default ?? 'none'}`);
    }
    const { pairs, removed, added } = pairVariants(
      { reader: readers.before, variants: a.variants },
      { reader: readers.after, variants: b.variants },
    );
    if (pairs.length === 0) {
      if (removed.length + added.length > 0) reportType(report, at, removed, added);
      continue;
    }
    for (const { type } of removed)
      report(at, 'variant-removed', 'allows-less', `lost a variant of type ${type}`);
    for (const { type } of added)
      report(at, 'variant-added', 'allows-more', `gained a variant of type ${type}`);
    for (const [older, newer] of pairs) {
      if (older.type !== newer.type) reportType(report, at, [older], [newer]);
      compareValues(report, at, older, newer);
      compareBounds(report, at, older, newer);
      compareMembers(report, descend, at, older, newer);
    }
  }
}

function reportType(report: Report, at: Location, older: Variant[], newer: Variant[]): void {
  const [before, after] = [older, newer].map(
    (variants) => variants.map(({ type }) => type).join(' or ') || 'null',
  );
  const isWider = (a?: string, b?: string): boolean => a === 'any' || (a === 'number' && b === 'integer');
  const effect = isWider(after, before) ? 'allows-more' : isWider(before, after) ? 'allows-less' : 'breaks';
  report(at, 'type-changed', effect, `type ${before} → ${after}`, { before, after });
}

function compareValues(report: Report, at: Location, a: Variant, b: Variant): void {
  if (a.format !== b.format) {
    const effect = !a.format ? 'allows-less' : !b.format ? 'allows-more' : 'breaks';
    report(at, 'format-changed', effect, `format ${a.format ?? 'none'} → ${b.format ?? 'none'}`);
  }
  if (a.enum && !b.enum)
    report(at, 'bound-loosened', 'allows-more', 'is no longer an enum', { keyword: 'enum' });
  if (!a.enum && b.enum) {
    const after = [...b.enum].sort().map((value) => JSON.parse(value));
    report(at, 'bound-tightened', 'allows-less', `is now one of ${after.join(', ')}`, {
      keyword: 'enum',
      after,
    });
  }
  if (!a.enum || !b.enum) return;
  for (const value of [...new Set([...a.enum, ...b.enum])].sort()) {
    if (!b.enum.has(value))
      report(at, 'enum-value-removed', 'allows-less', `enum value ${value} removed`, {
        before: JSON.parse(value),
      });
    if (!a.enum.has(value))
      report(at, 'enum-value-added', 'allows-more', `enum value ${value} added`, {
        after: JSON.parse(value),
      });
  }
}

function compareBounds(report: Report, at: Location, a: Variant, b: Variant): void {
  eachPair(a.bounds, b.bounds, (keyword, before, after) => {
    const sign = keyword.startsWith('min') ? 1 : -1;
    const tighterBy =
      before && after
        ? sign * (after.value - before.value) || Number(after.isExclusive) - Number(before.isExclusive)
        : after
          ? 1
          : -1;
    if (tighterBy === 0) return;
    const [from, to] = [before, after].map((bound) =>
      bound ? `${bound.value}${bound.isExclusive ? ' (exclusive)' : ''}` : 'none',
    );
    const details = { keyword, before: before?.value, after: after?.value };
    if (tighterBy > 0) report(at, 'bound-tightened', 'allows-less', `${keyword} ${from} → ${to}`, details);
    else report(at, 'bound-loosened', 'allows-more', `${keyword} ${from} → ${to}`, details);
  });
  eachPair(a.rules, b.rules, (keyword, before, after) => {
    if (before === after) return;
    const message = `${keyword} ${before ?? 'none'} → ${after ?? 'none'}`;
    if (after)
      report(at, 'bound-tightened', before ? 'breaks' : 'allows-less', message, { keyword, before, after });
    else report(at, 'bound-loosened', 'allows-more', message, { keyword, before });
  });
}

function compareMembers(report: Report, descend: Descend, at: Location, a: Variant, b: Variant): void {
  // A name may be required without being described.
  const membersOf = ({ required, properties }: Variant) =>
    new Map<string, unknown[]>([
      ...[...required].map((name): [string, unknown[]] => [name, []]),
      ...properties,
    ]);
  eachPair(membersOf(a), membersOf(b), (name, before, after) => {
    const member = within(at, name);
    const isRequired = b.required.has(name);
    if (!after || (before?.length && after.length === 0))
      return report(member, 'property-removed', 'breaks', 'property removed');
    if (!before) {
      return report(
        member,
        'property-added',
        isRequired ? 'allows-less' : 'harmless',
        `${isRequired ? 'required ' : ''}property added`,
      );
    }
    compareFlags(report, member, { required: a.required.has(name) }, { required: isRequired });
    descend(member, before, after);
  });
  eachPair(a.inner, b.inner, (step, before = [], after = []) => descend(within(at, step), before, after));
}
