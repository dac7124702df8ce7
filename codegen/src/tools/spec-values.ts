import { valueAt, withoutUndefined } from '../json.ts';
import { suggest } from '../mistakes.ts';
import { findOperation, type Operations } from '../specs/load.ts';
import { requestFields } from '../specs/operation.ts';
import type { Shape } from '../specs/shape.ts';
import type { YamlValue } from '../yaml/yaml-value.ts';
import type { Inputs, Value } from './model.ts';

/** The request field that `yaml` names as `operation.field[.subfield]`. */
export function findField(yaml: YamlValue, operations: Operations): Shape | undefined {
  const [name = '', ...steps] = String(yaml.value).split('.');
  if (steps.length === 0) return yaml.report(`Write "${name}" as operation.field, such as geocode.radius.`);
  const operation = findOperation(name, yaml, operations);
  if (!operation) return undefined;
  let shape: Shape = { properties: requestFields(operation) };
  for (const [index, step] of steps.entries()) {
    const fields = (shape.items ?? shape).properties ?? {};
    const field = valueAt(fields, [step]) ? fields[step] : undefined;
    if (!field) {
      const parent = [name, ...steps.slice(0, index)].join('.');
      return yaml.report(`${parent} has no field "${step}". ${suggest(step, Object.keys(fields))}`);
    }
    shape = field;
  }
  return shape;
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
