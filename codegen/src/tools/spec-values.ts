import { canonical, withoutUndefined } from '../json.ts';
import { SOURCES_FILE } from '../layout.ts';
import { suggest } from '../mistakes.ts';
import { branchesNamed, branchesOf, describeBranches } from '../specs/branches.ts';
import { findOperation, type Operations } from '../specs/load.ts';
import { callerParameters } from '../specs/operation.ts';
import { mapShape, type Shape } from '../specs/shape.ts';
import type { YamlValue } from '../yaml.ts';
import type { Inputs, Value } from './model.ts';

const limitsOf = (shape: Shape): string =>
  canonical(mapShape(shape, ({ description: _, branch: __, nullable: ___, ...limits }) => limits));

/**
 * The request field that `from` names as `operation.field[.subfield]`. Where the way to it branches, `branch` must
 * leave only branches that agree about it.
 */
export function findField(from: YamlValue, branch: YamlValue, operations: Operations): Shape | undefined {
  const [name = '', ...steps] = String(from.value).split('.');
  if (steps.length === 0) return from.report(`Write "${name}" as operation.field, such as geocode.radius.`);
  const operation = findOperation(name, from, operations);
  if (!operation) return undefined;

  const wanted = [branch.value ?? []].flat().map(String);
  const passed: Shape[] = [];
  function chosenIn(shape: Shape): Shape[] {
    passed.push(shape);
    return wanted.map((each) => branchesNamed(shape, each)).find(({ length }) => length) ?? branchesOf(shape);
  }

  const parameters = Object.fromEntries(callerParameters(operation).map((each) => [each.name, each.shape]));
  const inParameters: Shape = { properties: parameters };
  const isParameter = Object.hasOwn(parameters, steps[0] ?? '');
  let shapes = isParameter || !operation.body ? [inParameters] : chosenIn(operation.body);
  let isInEveryBranch = true;
  for (const [index, step] of steps.entries()) {
    const owners = shapes.flatMap((shape) => (shape.items ? chosenIn(shape.items) : shape));
    const fields = owners.flatMap(({ properties = {} }) => Object.entries(properties));
    const found = fields.filter(([field]) => field === step);
    if (found.length === 0) {
      const known = [...Object.keys(index === 0 ? parameters : {}), ...fields.map(([field]) => field)];
      const parent = [name, ...steps.slice(0, index)].join('.');
      return from.report(`${parent} has no field "${step}". ${suggest(step, [...new Set(known)])}`);
    }
    isInEveryBranch &&= found.length === owners.length;
    shapes = found.flatMap(([, field]) => chosenIn(field));
  }

  const choices = describeBranches(passed.flatMap((shape) => shape.anyOf ?? (shape.branch ? shape : [])));
  const unknown = wanted.find((each) => passed.every((shape) => branchesNamed(shape, each).length === 0));
  if (unknown) return branch.report(`${from.value} has no branch "${unknown}". ${choices}`);
  if (isInEveryBranch && new Set(shapes.map(limitsOf)).size === 1) return shapes[0];
  return from.report(
    `${from.value} differs between the spec's branches. Name one with "branch", or the body's under "branches" in ${SOURCES_FILE}. ${choices}`,
  );
}

/** Only type, enum and bounds carry over: a spec's words are not written for a model. */
export function valueOfShape(shape: Shape, yaml: YamlValue): Value | undefined {
  const { type, enum: values, minItems, maxItems } = shape;
  if (!type) {
    return yaml.report(
      `${yaml.value} has no single type in the spec. Give it one in the overlay, or use "schema".`,
    );
  }
  if (type === 'array') {
    const items = valueOfShape(shape.items ?? {}, yaml);
    return items && { type, items, minItems, maxItems };
  }
  if (type === 'object') {
    const fields: Inputs = {};
    for (const [name, field] of Object.entries(shape.properties ?? {})) {
      const value = valueOfShape(field, yaml);
      if (value) fields[name] = { value, required: shape.required?.includes(name) };
    }
    return { type, fields };
  }
  if (values && type !== 'string') {
    return yaml.report(
      `${yaml.value} has an enum that is not text, which some clients refuse. Use "schema".`,
    );
  }
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength } = shape;
  if (type === 'string') return withoutUndefined({ type, enum: values?.map(String), minLength, maxLength });
  if (type === 'boolean') return { type };
  return withoutUndefined({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum });
}
