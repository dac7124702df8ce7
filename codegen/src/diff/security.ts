import { entriesIn, group, type JsonObject, listOf, valueAt } from '../json.ts';
import { isString, type Readable, type Unread, unreadOf } from '../schema/keywords.ts';
import type { SchemaReader } from '../schema/reader.ts';
import type { Comparison, Location } from './change.ts';
import { compareUnread } from './unread.ts';

/** Who may call an operation. */
export interface Security {
  /** A caller needs every credential and scope of one of them. An empty one lets anyone in. */
  ways: string[][];
  /** By credential. */
  schemes: Map<string, JsonObject>;
}

const SCHEME: Readable = { type: isString, scheme: isString, in: isString, name: isString };

/** How parameters are told apart. The names of headers have no letter case. */
export const parameterId = (place: string, name: string): string =>
  `${place} ${place === 'header' ? name.toLowerCase() : name}`;

/** An API key is named as its parameter is, because a spec may declare it either way. */
function credentialOf({ type, scheme, in: place, name }: JsonObject): string | undefined {
  if (type === 'apiKey') return parameterId(String(place), String(name));
  return type === 'http' ? String(scheme).toLowerCase() : type?.toString();
}

export function securityOf(reader: SchemaReader, requirements: unknown): Security {
  const declared = entriesIn(valueAt(reader.document, ['components', 'securitySchemes'])).map(
    ([name, scheme]) => [name, reader.resolve(scheme)] as const,
  );
  const byName = new Map(declared);
  const byCredential = group(declared.map(([name, scheme]) => [credentialOf(scheme) ?? name, name] as const));
  const schemes: Security['schemes'] = new Map();
  const ways = listOf(requirements).map((requirement) =>
    entriesIn(requirement).flatMap(([name, scopes]) => {
      const scheme = byName.get(name) ?? {};
      const kind = credentialOf(scheme) ?? name;
      // Two OAuth schemes differ in nothing that is read, so their names tell them apart.
      const isOneOfSeveral = scheme.type !== 'apiKey' && (byCredential.get(kind)?.length ?? 0) > 1;
      const credential = isOneOfSeveral ? `${kind} ${name}` : kind;
      schemes.set(credential, scheme);
      return [credential, ...[scopes].flat().map((scope) => `${credential} scope ${scope}`)];
    }),
  );
  return { ways: ways.length > 0 ? ways : [[]], schemes };
}

const described = (ways: string[][]): string =>
  [...new Set(ways.map((way) => [...new Set(way)].sort().join(' and ') || 'none'))].sort().join(', or ');

export function compareSecurity(comparison: Comparison, at: Location, a: Security, b: Security): void {
  const [before, after] = [described(a.ways), described(b.ways)];
  if (before !== after) {
    const stillWorks = (held: string[]): boolean =>
      b.ways.some((way) => way.every((each) => held.includes(each)));
    const effect = a.ways.every(stillWorks) ? 'harmless' : 'breaks';
    comparison.report(at, 'security-changed', effect, `security ${before} → ${after}`, { before, after });
  }
  const restOf = (scheme: JsonObject): Unread => unreadOf([scheme], SCHEME);
  for (const [credential, older] of a.schemes) {
    const newer = b.schemes.get(credential);
    if (newer)
      compareUnread(comparison, { ...at, field: ['security', credential] }, restOf(older), restOf(newer));
  }
}
