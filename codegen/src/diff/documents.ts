import { entriesIn, isListOrObject, isObject, type JsonObject, listOf, valueAt } from '../json.ts';
import { linkRefs, METHODS, methodsOf } from '../specs/openapi.ts';
import { variantsOf } from '../specs/schema.ts';
import { type Change, Place } from './change.ts';
import { type Endpoint, endpointsOf, mediaIn, type Parts, partOf, partsIn } from './endpoints.ts';
import {
  compareRequired,
  compareRest,
  eachPair,
  isAnything,
  isBoolean,
  isString,
  type Judged,
  reportDifferences,
} from './keywords.ts';
import { compareSchemas } from './schemas.ts';

const INHERITED: Judged = { servers: Array.isArray, security: Array.isArray, parameters: Array.isArray };
const DOCUMENT: Judged = { ...INHERITED, openapi: isAnything, components: isObject };
const PATH_ITEM: Judged = {
  ...INHERITED,
  ...Object.fromEntries(METHODS.map((method) => [method, isObject])),
};
const OPERATION: Judged = { ...INHERITED, requestBody: isObject, responses: isObject };
const MESSAGE: Judged = { required: isBoolean, content: isObject, headers: isObject };
const PARAMETER: Judged = {
  name: isString,
  in: isString,
  required: isBoolean,
  style: isString,
  explode: isBoolean,
  schema: isAnything,
};

/**
 * What differs in meaning between two OpenAPI 3.0 or 3.1 documents. A difference in a keyword that 2GIS does not use is
 * there too, by its path, as not judged. Throws at a `$ref` that leads nowhere.
 */
export function diffDocuments(before: JsonObject, after: JsonObject): Change[] {
  const changes = new Map<string, Change>();
  const whole = new Place(changes, { side: 'document', field: [] });
  const [older, newer] = [linkRefs(before), linkRefs(after)];
  compareRest(whole, withoutOperations(older), withoutOperations(newer), DOCUMENT);
  compareUnusedComponents(whole.within('components'), older, newer);
  eachPair(endpointsOf(older), endpointsOf(newer), (_, a, b) => {
    const at = whole.with({ method: (b ?? a)?.method, path: (b ?? a)?.path, side: 'operation' });
    if (!b) at.report('operation-removed', 'breaking', 'operation removed');
    else if (!a) at.report('operation-added', 'compatible', 'operation added');
    else compareEndpoints(at, a, b);
  });
  return [...changes.values()];
}

function withoutOperations(document: JsonObject): JsonObject {
  const others = entriesIn(document.paths).filter(([, item]) => methodsOf(partOf(item)).length === 0);
  return { ...document, paths: Object.fromEntries(others) };
}

/** The objects that a document reaches from outside its components. */
function reachedIn({ components, ...rest }: JsonObject): unknown[] {
  const reached = new Set<object>([rest]);
  for (const value of reached) {
    const schemes = listOf(valueAt(value, ['security']))
      .flatMap(entriesIn)
      .map(([name]) => valueAt(components, ['securitySchemes', name]));
    for (const inner of [...Object.values(value), ...schemes].filter(isListOrObject)) reached.add(inner);
  }
  return [...reached];
}

function meanTheSame(before: unknown, after: unknown): boolean {
  const changes = new Map<string, Change>();
  compareSchemas(new Place(changes, { side: 'document', field: [] }), before, after);
  return changes.size === 0;
}

/** The others are compared where they are used. */
function compareUnusedComponents(at: Place, before: JsonObject, after: JsonObject): void {
  const reached = new Set([before, after].flatMap(reachedIn));
  // With one of these, a schema can be in use although no `$ref` names it.
  const mayBeInUse = [...reached].some(
    (value) => valueAt(value, ['discriminator']) ?? valueAt(value, ['$dynamicRef']),
  );
  const componentsOf = ({ components }: JsonObject) =>
    entriesIn(components).flatMap(([kind, named]): [string, unknown][] => {
      if (kind === 'examples' || kind.startsWith('x-') || !isObject(named)) return [[kind, named]];
      return entriesIn(named).map(([name, component]) => [`${kind}.${name}`, component]);
    });
  eachPair(componentsOf(before), componentsOf(after), (name, older, newer) => {
    const present = [older, newer].filter((each) => each !== undefined);
    if (present.every((each) => reached.has(each))) return;
    if (present.length === 2 && name.startsWith('schemas.') && meanTheSame(older, newer)) return;
    if (present.length === 2) return reportDifferences(at, name, older, newer);
    const message = `${newer === undefined ? 'removed' : 'added'}, and no $ref leads to it`;
    at.within(name).report('unused-component', mayBeInUse ? 'not-judged' : 'note', message);
  });
}

function compareEndpoints(at: Place, a: Endpoint, b: Endpoint): void {
  compareRest(at, a.item, b.item, PATH_ITEM);
  compareRest(at, a.operation, b.operation, OPERATION);
  compareRest(at, a.unjudged, b.unjudged, {});
  compareOrigins(at, a.origins, b.origins);
  compareParameters(at.with({ side: 'request' }), a.parameters, b.parameters);

  const body = at.with({ side: 'request', in: 'body' });
  const [was, is] = [a, b].map(({ operation }) =>
    operation.requestBody ? partOf(operation.requestBody) : undefined,
  );
  if (was && is) compareMessages(body, was, is);
  else if (was) body.report('body-removed', 'breaking', 'body removed');
  else if (is) body.report('body-added', is.required ? 'breaking' : 'compatible', 'body added');

  eachPair(partsIn(a.operation.responses), partsIn(b.operation.responses), (status, older, newer) => {
    const reply = at.with({ side: 'reply', in: 'body', status });
    if (older && newer) compareMessages(reply, older, newer);
    else if (newer) reply.report('response-added', 'compatible', 'response added');
    else
      reply.report(
        'response-removed',
        status.startsWith('2') ? 'breaking' : 'compatible',
        'response removed',
      );
  });
}

function compareOrigins(at: Place, before: string[], after: string[]): void {
  const isAnyLost = before.some((origin) => !after.includes(origin));
  if (!isAnyLost && after.every((origin) => before.includes(origin))) return;
  // A document that names no server does not say that the old one is gone.
  const effect = after.length === 0 ? 'not-judged' : isAnyLost ? 'breaking' : 'compatible';
  at.report(
    'server-changed',
    effect,
    `server ${before.join(', ') || 'none'} → ${after.join(', ') || 'none'}`,
  );
}

/** How a parameter is written. A single value is written the same with `explode` and without. */
function styleOf(parameter: JsonObject, isCompound: boolean): string {
  const isForm = parameter.in === 'query' || parameter.in === 'cookie';
  const { style = isForm ? 'form' : 'simple', explode = style === 'form' } = parameter;
  return isCompound ? `${style}, explode ${explode}` : String(style);
}

function compareParameters(owner: Place, before: Parts, after: Parts): void {
  eachPair(before, after, (id, a, b) => {
    const { in: place = 'header', name = id } = b ?? a ?? {};
    const at = owner.with({ in: String(place), field: [String(name)] });
    if (!b) return at.report('parameter-removed', 'breaking', 'parameter removed');
    if (!a) {
      const message = `${b.required ? 'required ' : ''}parameter added`;
      return at.report('parameter-added', b.required ? 'allows-less' : 'compatible', message);
    }
    compareRest(at, a, b, PARAMETER);
    compareRequired(at, a.required, b.required);
    const isCompound = [a, b].every(({ schema }) =>
      variantsOf(schema).some(({ type }) => !type || type === 'array' || type === 'object'),
    );
    const [from, to] = [styleOf(a, isCompound), styleOf(b, isCompound)];
    if (from !== to) at.report('style-changed', 'breaking', `style ${from} → ${to}`);
    compareSchemas(at, a.schema, b.schema);
  });
}

/** Of two request bodies or two responses. */
function compareMessages(at: Place, a: JsonObject, b: JsonObject): void {
  compareRest(at, a, b, MESSAGE);
  compareRequired(at, a.required, b.required);
  compareParameters(at, partsIn(a.headers), partsIn(b.headers));
  eachPair(mediaIn(a.content), mediaIn(b.content), (type, older, newer) => {
    if (!newer) return at.report('media-type-removed', 'breaking', `${type} removed`, { before: type });
    if (!older) return at.report('media-type-added', 'compatible', `${type} added`, { after: type });
    compareRest(at, older, newer, { schema: isAnything });
    compareSchemas(at, older.schema, newer.schema);
  });
}
