import { isObject, type JsonObject } from '../json.ts';
import { type Change, compareFlags, eachPair, type Location, type Report, reportInto } from './change.ts';
import { type Endpoint, endpointsOf, type Message, type Parameter } from './operation-reader.ts';
import { SchemaReader } from './schema-reader.ts';
import { compareSchemas, type Readers } from './schemas.ts';
import { canonical } from './variant.ts';

/** What differs in meaning between two OpenAPI 3.0 or 3.1 documents. Throws at a `$ref` that leads nowhere. */
export function diffDocuments(before: JsonObject, after: JsonObject): Change[] {
  const changes: Change[] = [];
  const report = reportInto(changes);
  const readers = { before: new SchemaReader(before), after: new SchemaReader(after) };
  const infoOf = ({ info }: JsonObject) => ({ wording: canonical(isObject(info) ? info : {}) });
  compareFlags(report, { side: 'document', field: ['info'] }, infoOf(before), infoOf(after));

  eachPair(endpointsOf(before, readers.before), endpointsOf(after, readers.after), (_, a, b) => {
    const at: Location = { method: (b ?? a)?.method, path: (b ?? a)?.path, side: 'operation', field: [] };
    if (!b) report(at, 'operation-removed', 'breaks', 'operation removed');
    else if (!a) report(at, 'operation-added', 'harmless', 'operation added');
    else compareEndpoints(report, readers, at, a, b);
  });
  return changes;
}

function compareEndpoints(report: Report, readers: Readers, at: Location, a: Endpoint, b: Endpoint): void {
  compareFlags(report, at, a, b);
  if (a.origin && b.origin && a.origin !== b.origin)
    report(at, 'server-changed', 'breaks', `server ${a.origin} → ${b.origin}`);
  if (a.security !== b.security) {
    report(
      at,
      'security-changed',
      b.security ? 'breaks' : 'harmless',
      `security ${a.security || 'none'} → ${b.security || 'none'}`,
    );
  }
  compareParameters(report, readers, { ...at, side: 'request' }, a.parameters, b.parameters);

  const body: Location = { ...at, side: 'request', in: 'body' };
  if (a.body && b.body) compareMessages(report, readers, body, a.body, b.body);
  else if (a.body) report(body, 'body-removed', 'breaks', 'body removed');
  else if (b.body) report(body, 'body-added', b.body.required ? 'breaks' : 'harmless', 'body added');

  eachPair(a.responses, b.responses, (status, older, newer) => {
    const reply: Location = { ...at, side: 'reply', in: 'body', status };
    if (older && newer) compareMessages(report, readers, reply, older, newer);
    else if (older)
      report(reply, 'response-removed', status.startsWith('2') ? 'breaks' : 'harmless', 'response removed');
    else report(reply, 'response-added', 'harmless', 'response added');
  });
}

function compareParameters(
  report: Report,
  readers: Readers,
  owner: Location,
  before: Map<string, Parameter>,
  after: Map<string, Parameter>,
): void {
  eachPair(before, after, (_, a, b) => {
    const at: Location = { ...owner, in: (b ?? a)?.in, field: [(b ?? a)?.name ?? ''] };
    if (!b) return report(at, 'parameter-removed', 'breaks', 'parameter removed');
    if (!a)
      return report(
        at,
        'parameter-added',
        b.required ? 'allows-less' : 'harmless',
        `${b.required ? 'required ' : ''}parameter added`,
      );
    compareFlags(report, at, a, b);
    if (a.style && b.style && a.style !== b.style)
      report(at, 'style-changed', 'breaks', `style ${a.style} → ${b.style}`);
    compareSchemas(report, readers, at, a.schema, b.schema);
  });
}

function compareMessages(report: Report, readers: Readers, at: Location, a: Message, b: Message): void {
  compareFlags(report, at, a, b);
  compareParameters(report, readers, at, a.headers, b.headers);
  for (const type of new Set([...a.content.keys(), ...b.content.keys()])) {
    if (!b.content.has(type)) report(at, 'media-type-removed', 'breaks', `${type} removed`, { before: type });
    else if (!a.content.has(type))
      report(at, 'media-type-added', 'harmless', `${type} added`, { after: type });
    else compareSchemas(report, readers, at, a.content.get(type), b.content.get(type));
  }
}
