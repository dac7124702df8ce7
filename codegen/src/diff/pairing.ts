import { canonical } from '../json.ts';
import type { SchemaReader } from '../schema/reader.ts';
import type { Variant } from '../schema/variant.ts';

const DEPTH = 3;

/** Facts about a variant and its first levels, by which to know it again in another order. */
function factsOf(reader: SchemaReader, variant: Variant, depth: number): string[] {
  const own = [
    variant.type,
    ...[...variant.unread].map(canonical),
    ...(variant.enum ?? []),
    ...[...variant.required].map((name) => `!${name}`),
    ...variant.rules,
    ...[...variant.bounds].map(([key, { value }]) => key + value),
  ];
  const inner = [...variant.properties, ...variant.inner].flatMap(([step, schemas]) => [
    step,
    ...(depth > 1 ? reader.meaning(schemas).variants : [])
      .flatMap((each) => factsOf(reader, each, depth - 1))
      .map((fact) => `${step}.${fact}`),
  ]);
  return [...own.map(String), ...inner];
}

const isNumeric = ({ type }: Variant): boolean => type === 'number' || type === 'integer';

/** Pairs each variant with the one of its type that it most resembles. */
export function pairVariants(
  before: { reader: SchemaReader; variants: Variant[] },
  after: { reader: SchemaReader; variants: Variant[] },
): { pairs: [Variant, Variant][]; removed: Variant[]; added: Variant[] } {
  const hasChoice = before.variants.length > 1 || after.variants.length > 1;
  const described = ({ reader, variants }: typeof before) =>
    variants.map((variant) => ({
      variant,
      facts: new Set(hasChoice ? factsOf(reader, variant, DEPTH) : []),
    }));
  const afters = described(after);
  const candidates = described(before).flatMap((a) =>
    afters.flatMap((b) => {
      if (a.variant.type !== b.variant.type && !(isNumeric(a.variant) && isNumeric(b.variant))) return [];
      const shared = [...a.facts].filter((fact) => b.facts.has(fact)).length;
      return { a: a.variant, b: b.variant, likeness: shared / (a.facts.size + b.facts.size - shared || 1) };
    }),
  );

  const [removed, added] = [new Set(before.variants), new Set(after.variants)];
  const pairs: [Variant, Variant][] = [];
  for (const { a, b } of candidates.sort((x, y) => y.likeness - x.likeness)) {
    if (!removed.has(a) || !added.has(b)) continue;
    removed.delete(a);
    added.delete(b);
    pairs.push([a, b]);
  }
  return { pairs, removed: [...removed], added: [...added] };
}
