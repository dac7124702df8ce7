import { canonical, type JsonObject } from '../json.ts';
import { type Unread, wordingOf } from '../schema/keywords.ts';
import { SchemaReader } from '../schema/reader.ts';
import {
  type Change,
  type Comparison,
  compareFlags,
  eachPair,
  type Location,
  type Report,
  reportInto,
} from './change.ts';
import { compareUnusedComponents } from './components.ts';
import { type Message, type Parameter, type Part, parameterOf } from './message-reader.ts';
import { contractOf, type Endpoint } from './operation-reader.ts';
import { compareSchemas } from './schemas.ts';
import { compareSecurity, type Security } from './security.ts';
import { compareUnread } from './unread.ts';

/**
 * What differs in meaning between two OpenAPI 3.0 or 3.1 documents. A difference whose meaning is not known is
 * there too, as not judged. Throws at a `$ref` that leads nowhere.
 */
export function diffDocuments(before: JsonObject, after: JsonObject): Change[] {
  const changes: Change[] = [];
  const report = reportInto(changes);
  const comparison = { before: new SchemaReader(before), after: new SchemaReader(after), report };
  const [older, newer] = [contractOf(comparison.before), contractOf(comparison.after)];

  const whole: Location = { side: 'document', field: [] };
  const wordsOf = (document: JsonObject) => ({
    wording: canonical(document.info ?? {}) + wordingOf(document),
  });
  compareFlags(report, { ...whole, field: ['info'] }, wordsOf(before), wordsOf(after));
  compareUnread(comparison, whole, older.unread, newer.unread);
  const idle = ['servers', 'security'].filter(
    (key) => !older.inherited.has(key) && !newer.inherited.has(key),
  );
  const idleIn = (document: JsonObject): Unread => new Map(idle.map((key) => [key, [document[key] ?? []]]));
  compareUnread(comparison, whole, idleIn(before), idleIn(after));
  compareUnusedComponents(comparison);

  eachPair(older.endpoints, newer.endpoints, (_, a, b) => {
    const at: Location = { method: (b ?? a)?.method, path: (b ?? a)?.path, side: 'operation', field: [] };
    if (!b) report(at, 'operation-removed', 'breaks', 'operation removed');
    else if (!a) report(at, 'operation-added', 'harmless', 'operation added');
    else compareEndpoints(comparison, at, a, b);
  });
  return changes;
}

function compareParts(comparison: Comparison, at: Location, a: Part, b: Part): void {
  compareFlags(comparison.report, at, a, b);
  compareUnread(comparison, at, a.unread, b.unread);
}

function compareEndpoints(comparison: Comparison, at: Location, a: Endpoint, b: Endpoint): void {
  const { before, after, report } = comparison;
  compareParts(comparison, at, a, b);
  compareServers(report, at, a.servers, b.servers);
  compareSecurity(comparison, at, securityWithKeys(a, b), securityWithKeys(b, a));
  const request: Location = { ...at, side: 'request' };
  compareParameters(comparison, request, parametersWithKeys(before, a, b), parametersWithKeys(after, b, a));

  const body: Location = { ...request, in: 'body' };
  if (a.body && b.body) compareMessages(comparison, body, a.body, b.body);
  else if (a.body) report(body, 'body-removed', 'breaks', 'body removed');
  else if (b.body) report(body, 'body-added', b.body.required ? 'breaks' : 'harmless', 'body added');

  eachPair(a.responses, b.responses, (status, older, newer) => {
    const reply: Location = { ...at, side: 'reply', in: 'body', status };
    if (older && newer) compareMessages(comparison, reply, older, newer);
    else if (older)
      report(reply, 'response-removed', status.startsWith('2') ? 'breaks' : 'harmless', 'response removed');
    else report(reply, 'response-added', 'harmless', 'response added');
  });
}

/** One document may declare an API key as a parameter, and the other as a security scheme. These two even that out. */
function securityWithKeys({ security, parameters }: Endpoint, other: Endpoint): Security {
  const declared = [...security.schemes.keys(), ...other.security.schemes.keys()];
  const keys = declared.filter((credential) => parameters.get(credential)?.required);
  return { ...security, ways: security.ways.map((way) => [...way, ...keys]) };
}

function parametersWithKeys(reader: SchemaReader, own: Endpoint, other: Endpoint): Map<string, Parameter> {
  const keys = [...own.security.schemes].flatMap(([credential, { name, in: place, description }]) => {
    if (!other.parameters.has(credential)) return [];
    const required = own.security.ways.every((way) => way.includes(credential));
    const key = {
      name,
      in: place,
      required,
      schema: { type: 'string' },
      ...(description ? { description } : {}),
    };
    return [[credential, parameterOf(reader, key)] as const];
  });
  return new Map([...keys, ...own.parameters]);
}

function compareServers(report: Report, at: Location, before: string[], after: string[]): void {
  const isAnyLost = before.some((server) => !after.includes(server));
  if (!isAnyLost && after.every((server) => before.includes(server))) return;
  // A document that names no server does not say that the old one is gone.
  const effect = after.length === 0 ? 'unknown' : isAnyLost ? 'breaks' : 'harmless';
  report(
    at,
    'server-changed',
    effect,
    `server ${before.join(', ') || 'none'} → ${after.join(', ') || 'none'}`,
  );
}

function compareParameters(
  comparison: Comparison,
  owner: Location,
  before: Map<string, Parameter>,
  after: Map<string, Parameter>,
): void {
  const { report } = comparison;
  eachPair(before, after, (_, a, b) => {
    const at: Location = { ...owner, in: (b ?? a)?.in, field: [(b ?? a)?.name ?? ''] };
    if (!b) return report(at, 'parameter-removed', 'breaks', 'parameter removed');
    if (!a) {
      const message = `${b.required ? 'required ' : ''}parameter added`;
      return report(at, 'parameter-added', b.required ? 'allows-less' : 'harmless', message);
    }
    compareParts(comparison, at, a, b);
    const areCompound = a.explode !== undefined && b.explode !== undefined;
    const [from, to] = [a, b].map(({ style, explode }) =>
      areCompound ? `${style}, explode ${explode}` : style,
    );
    if (from !== to) report(at, 'style-changed', 'breaks', `style ${from} → ${to}`);
    compareSchemas(comparison, at, a.schema, b.schema);
  });
}

function compareMessages(comparison: Comparison, at: Location, a: Message, b: Message): void {
  const { report } = comparison;
  compareParts(comparison, at, a, b);
  compareParameters(comparison, at, a.headers, b.headers);
  eachPair(a.content, b.content, (type, older, newer) => {
    if (!newer) return report(at, 'media-type-removed', 'breaks', `${type} removed`, { before: type });
    if (!older) return report(at, 'media-type-added', 'harmless', `${type} added`, { after: type });
    compareParts(comparison, at, older, newer);
    compareSchemas(comparison, at, older.schema, newer.schema);
  });
}
