import { entriesIn, isObject, type JsonObject, listOf, valueAt } from '../json.ts';
import { lookUp } from '../specs/inline-refs.ts';
import { type Comparison, eachPair, type Location } from './change.ts';
import { likenessOf } from './unread.ts';

/** With one of these, a schema can be in use although no `$ref` names it. */
const INDIRECT = ['discriminator', '$dynamicRef'];

/** The objects that the document reaches from outside its components. */
function reachedIn(document: JsonObject): Set<unknown> {
  const { components, ...rest } = document;
  const reached = new Set<unknown>([rest]);
  for (const value of reached) {
    const { $ref, security } = isObject(value) ? value : {};
    const schemes = listOf(security).flatMap(entriesIn);
    const next = [
      ...Object.values(value ?? {}),
      typeof $ref === 'string' ? lookUp(document, $ref) : undefined,
      ...schemes.map(([name]) => valueAt(components, ['securitySchemes', name])),
    ];
    for (const inner of next) if (typeof inner === 'object') reached.add(inner);
  }
  return reached;
}

function componentsOf({ components }: JsonObject): Map<string, unknown> {
  return new Map(
    entriesIn(components).flatMap(([kind, named]): [string, unknown][] => {
      if (kind === 'examples') return [];
      if (kind.startsWith('x-') || !isObject(named)) return [[kind, named]];
      return entriesIn(named).map(([name, component]) => [`${kind}.${name}`, component]);
    }),
  );
}

/** The components that no operation uses. The others are compared where they are used. */
export function compareUnusedComponents(comparison: Comparison): void {
  const { before, after, report } = comparison;
  const reached = new Set([...reachedIn(before.document), ...reachedIn(after.document)]);
  const mayBeInUse = [...reached].some(
    (value) => isObject(value) && INDIRECT.some((keyword) => keyword in value),
  );
  eachPair(componentsOf(before.document), componentsOf(after.document), (name, older, newer) => {
    const at: Location = { side: 'document', field: ['components', name] };
    if (older === undefined || newer === undefined) {
      if (reached.has(older ?? newer)) return;
      const message = `${newer === undefined ? 'removed' : 'added'}, and no $ref leads to it`;
      return report(at, 'unused-component', mayBeInUse ? 'unknown' : 'none', message);
    }
    if (reached.has(older) && reached.has(newer)) return;
    const likeness = likenessOf(comparison, name, older, newer);
    if (likeness === 'different') report(at, 'not-judged', 'unknown', 'differs, and no $ref leads to it');
    if (likeness === 'reworded') report(at, 'wording', 'none', 'has other wording');
  });
}
