import { type Bounds, signOf } from '../schema/bounds.ts';
import type { Variant } from '../schema/variant.ts';
import { type Effect, eachPair, type Location, type Report } from './change.ts';

/** The formats that hold every value of a format, and more. */
const WIDER_FORMATS = new Map([
  ['int8', ['int16', 'int32', 'int64', 'float', 'double']],
  ['int16', ['int32', 'int64', 'float', 'double']],
  ['int32', ['int64', 'double']],
  ['uint8', ['uint16', 'uint32', 'uint64', 'int16', 'int32', 'int64', 'float', 'double']],
  ['uint16', ['uint32', 'uint64', 'int32', 'int64', 'float', 'double']],
  ['uint32', ['uint64', 'int64', 'double']],
  ['float', ['double']],
]);

export function compareConstraints(report: Report, at: Location, a: Variant, b: Variant): void {
  compareEnums(report, at, a, b);
  compareBounds(report, at, a, b);
  compareRules(report, at, a, b);
}

function compareEnums(report: Report, at: Location, a: Variant, b: Variant): void {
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

/** For an integer, "above 0" and "at least 1" are one bound. */
function inclusiveBounds({ type, bounds }: Variant): Bounds {
  return new Map(
    [...bounds].map(([keyword, bound]) =>
      type === 'integer' && bound.isExclusive && Number.isInteger(bound.value)
        ? [keyword, { value: bound.value + signOf(keyword), isExclusive: false }]
        : [keyword, bound],
    ),
  );
}

function compareBounds(report: Report, at: Location, a: Variant, b: Variant): void {
  eachPair(inclusiveBounds(a), inclusiveBounds(b), (keyword, before, after) => {
    const tighterBy =
      before && after
        ? signOf(keyword) * (after.value - before.value) ||
          Number(after.isExclusive) - Number(before.isExclusive)
        : Number(!before) - Number(!after);
    if (tighterBy === 0) return;
    const [from, to] = [before, after].map((bound) =>
      bound ? `${bound.value}${bound.isExclusive ? ' (exclusive)' : ''}` : 'none',
    );
    const details = { keyword, before: before?.value, after: after?.value };
    if (tighterBy > 0) report(at, 'bound-tightened', 'allows-less', `${keyword} ${from} → ${to}`, details);
    else report(at, 'bound-loosened', 'allows-more', `${keyword} ${from} → ${to}`, details);
  });
}

/** Whether a value that keeps the first rule is sure to keep the second. */
function implies(keyword: string, first: string, second: string): boolean {
  if (keyword === 'multipleOf') return Number.isInteger(Number(first) / Number(second));
  return first === second || (keyword === 'format' && (WIDER_FORMATS.get(first)?.includes(second) ?? false));
}

function compareRules(report: Report, at: Location, a: Variant, b: Variant): void {
  eachPair(a.rules, b.rules, (keyword, older = [], newer = []) => {
    const [before, after] = [older, newer].map((values) => values.join(' and ') || undefined);
    if (before === after) return;
    const follows = (given: string[], wanted: string[]): boolean =>
      wanted.every((second) => given.some((first) => implies(keyword, first, second)));
    const effect: Effect = follows(older, newer)
      ? 'allows-more'
      : follows(newer, older)
        ? 'allows-less'
        : 'breaks';
    const message = `${keyword} ${before ?? 'none'} → ${after ?? 'none'}`;
    const kind = effect === 'allows-more' ? 'bound-loosened' : 'bound-tightened';
    if (keyword === 'format') report(at, 'format-changed', effect, message);
    else report(at, kind, effect, message, { keyword, before, after });
  });
}
