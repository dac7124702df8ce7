import { unescape as unescapePercent } from 'node:querystring';
import { isObject, type JsonObject, mapValues, valueAt } from '../json.ts';

export const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'];

/**
 * A copy of an OpenAPI document in which each operation stands alone: every `$ref` is replaced by its own
 * copy, a path's parameters are moved into its operations, and `components` is gone. A schema that holds
 * itself is cut at the repeat, where it allows anything. A `$ref` that leads nowhere is left as it is.
 */
export function inlineRefs(document: JsonObject): JsonObject {
  const inline = (value: unknown, open: readonly unknown[]): unknown => {
    if (Array.isArray(value)) return value.map((item) => inline(item, open));
    if (!isObject(value)) return value;
    const { $ref, ...siblings } = value;
    const target = typeof $ref === 'string' ? lookUp(document, $ref) : undefined;
    if (!isObject(target)) return mapValues(value, (item) => inline(item, open));
    if (open.includes(target)) return {};
    return Object.assign({}, inline(target, [...open, target]), inline(siblings, open));
  };
  const { components: _, ...rest } = document;
  const copy = mapValues(rest, (value) => inline(value, []));
  if (isObject(copy.paths)) Object.values(copy.paths).filter(isObject).forEach(moveParametersDown);
  return copy;
}

export function lookUp(document: JsonObject, ref: string): unknown {
  if (!ref.startsWith('#/')) return undefined;
  const steps = unescapePercent(ref.slice(2)).split('/');
  return valueAt(
    document,
    steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')),
  );
}

function moveParametersDown(pathItem: JsonObject): void {
  const shared = pathItem.parameters;
  if (!Array.isArray(shared)) return;
  const identity = (parameter: unknown) => `${valueAt(parameter, ['in'])} ${valueAt(parameter, ['name'])}`;
  for (const operation of METHODS.map((method) => pathItem[method]).filter(isObject)) {
    const own: unknown[] = Array.isArray(operation.parameters) ? operation.parameters : [];
    const overridden = new Set(own.map(identity));
    const inherited = shared.filter((parameter) => !overridden.has(identity(parameter)));
    operation.parameters = [...structuredClone(inherited), ...own];
  }
  delete pathItem.parameters;
}
