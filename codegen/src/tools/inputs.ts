import { nearest } from '@mcp-2gis/spelling';
import * as z from 'zod';
import { unlessEmpty } from '../json.ts';
import { COMMON_INPUTS_FILE, SHARED_INPUTS_FILE } from '../layout.ts';
import { suggest } from '../mistakes.ts';
import type { Operations } from '../specs/load.ts';
import type { YamlValue } from '../yaml.ts';
import { entriesOf, type KeyValues, readKeys } from '../yaml.ts';
import { valueSchema } from './input-schema.ts';
import { count, divide, extendEnum, narrow, readSchema } from './limits.ts';
import { enumOf, type Input, type Inputs, innermost, type Value } from './model.ts';
import { findField, valueOfShape } from './spec-values.ts';

/** What an input may refer to. */
export interface Scope {
  operations: Operations;
  /** Undefined where the file could not be read, which has been reported. */
  common: Map<string, YamlValue> | undefined;
  shared: string[];
  /** The operations that `uses: [key_checks]` stands for. */
  keyChecks: string[];
}

const branch = z.union([z.string(), z.array(z.string())]);

const INPUT_KEYS = {
  common: z.string(),
  from: z.string(),
  branch,
  shared: z.string(),
  schema: z.unknown(),
  fields: z.unknown(),
  narrow: z.unknown(),
  also: z.array(z.string()),
  divide_by: z.number().positive(),
  list: z.unknown(),
  required: z.boolean(),
  default: z.unknown(),
  description: z.string().trim(),
  aliases: z.array(z.string()),
  gathers: z.array(z.string()),
  value_aliases: z.record(z.string(), z.string()),
  shorthand: z.string(),
  program_max: count,
  hide_limits: z.boolean(),
};

const LIST_KEYS = { min: count, max: count, from: z.string(), branch };
const KINDS = ['common', 'from', 'shared', 'schema', 'fields'] as const;

/** An input's keys, with those of its `common` definition beneath them. */
interface Definition {
  keys: KeyValues<typeof INPUT_KEYS>;
  at(key: string): YamlValue;
  /** The common definitions that led here. */
  chain: string[];
}

export function readInputs(yaml: YamlValue, scope: Scope, chain: string[] = []): Inputs {
  const entries = entriesOf(yaml);
  const owners = new Map(entries.map(([name]) => [name, name]));
  const inputs: Inputs = {};
  for (const [name, entry] of entries) {
    if (!/^[a-z][a-z0-9_]*$/.test(name)) entry.report(`Write the name "${name}" in snake_case.`);
    const input = readInput(entry, scope, chain);
    if (!input) continue;
    inputs[name] = input;
    for (const alias of [...(input.aliases ?? []), ...(input.gathers ?? [])]) {
      const owner = owners.get(alias);
      if (owner)
        entry.report(`"${alias}" already stands for the input "${owner}". Remove it from "${name}".`);
      owners.set(alias, name);
    }
  }
  return inputs;
}

export function readInput(yaml: YamlValue, scope: Scope, chain: string[]): Input | undefined {
  const definition = readDefinition(yaml, scope, chain);
  const item = definition && readValue(definition, scope);
  if (!definition || !item) return undefined;
  const { keys, at } = definition;
  const value = keys.list === undefined ? item : readList(item, at('list'), scope);
  const { required, default: fallback, description, aliases, gathers } = keys;
  if (fallback !== undefined) checkDefault(value, definition);
  return {
    value,
    required,
    default: fallback,
    description,
    aliases,
    gathers,
    valueAliases: valueAliases(value, definition),
    shorthand: shorthand(value, definition),
    programMax: keys.program_max,
    hideLimits: keys.hide_limits,
  };
}

function readDefinition(yaml: YamlValue, scope: Scope, chain: string[]): Definition | undefined {
  const keys = readKeys(yaml, INPUT_KEYS);
  const kinds = KINDS.filter((kind) => kind in keys);
  if (kinds.length > 1) return yaml.report(`Keep only one of: ${kinds.join(', ')}.`);
  if (kinds.length === 0) {
    const reported = entriesOf(yaml).some(([key]) => nearest(key, KINDS));
    return reported ? undefined : yaml.report(`An input needs one of: ${KINDS.join(', ')}.`);
  }
  const name = keys.common;
  if (name === undefined) return { keys, at: (key) => yaml.at(key), chain };
  if (!scope.common) return undefined;

  const baseYaml = scope.common.get(name);
  if (!baseYaml) {
    const fix = suggest(name, [...scope.common.keys()]);
    return yaml.at('common').report(`${COMMON_INPUTS_FILE} has no input "${name}". ${fix}`);
  }
  if (chain.includes(name)) return yaml.at('common').report(`"${name}" is defined by itself. Write it out.`);
  const base = readDefinition(baseYaml, scope, [...chain, name]);
  return (
    base && {
      keys: { ...base.keys, ...keys },
      at: (key) => (key in keys ? yaml.at(key) : base.at(key)),
      chain: base.chain,
    }
  );
}

function readValue({ keys, at, chain }: Definition, scope: Scope): Value | undefined {
  if (keys.from !== undefined) {
    const shape = findField(at('from'), at('branch'), scope.operations);
    let value = shape && valueOfShape(shape, at('from'));
    if (!value) return undefined;
    if (keys.divide_by) value = divide(value, keys.divide_by, at('divide_by'));
    if (keys.narrow !== undefined) value = narrow(value, at('narrow'));
    return keys.also ? extendEnum(value, keys.also, at('also')) : value;
  }
  for (const key of ['branch', 'narrow', 'also', 'divide_by']) {
    if (key in keys) at(key).report(`"${key}" goes only with "from". Remove it.`);
  }
  if (keys.shared !== undefined) {
    if (scope.shared.includes(keys.shared)) return { type: 'shared', name: keys.shared };
    return at('shared').report(
      `${SHARED_INPUTS_FILE} exports no "${keys.shared}". ${suggest(keys.shared, scope.shared)}`,
    );
  }
  if ('schema' in keys) return readSchema(at('schema'));
  return { type: 'object', fields: readInputs(at('fields'), scope, chain) };
}

function readList(items: Value, yaml: YamlValue, scope: Scope): Value {
  const { min, max, from } = readKeys(yaml, LIST_KEYS);
  const field =
    from === undefined ? undefined : findField(yaml.at('from'), yaml.at('branch'), scope.operations);
  if (field && field.type !== 'array')
    yaml.at('from').report(`${from} is not a list in the spec. Give min and max.`);
  const { minItems: least = 0, maxItems: most } = field ?? {};
  const [minItems, maxItems] = [min ?? least, max ?? most];
  if (minItems < least) yaml.at('min').report(`min ${min} is wider than the spec's ${least}.`);
  if (max !== undefined && most !== undefined && max > most) {
    yaml.at('max').report(`max ${max} is wider than the spec's ${most}.`);
  }
  if (minItems > (maxItems ?? Infinity))
    yaml.report(`No list fits: min ${minItems} is above max ${maxItems}.`);
  return { type: 'array', items, minItems, maxItems };
}

function checkDefault(value: Value, { keys, at }: Definition): undefined {
  if (keys.required)
    return at('default').report('A required input never uses its default. Remove one of the two.');
  const issue = z.fromJSONSchema(valueSchema(value) as z.core.JSONSchema.JSONSchema).safeParse(keys.default)
    .error?.issues[0];
  if (!issue) return;
  const values = enumOf(value);
  const fix =
    values && typeof keys.default === 'string' && value.type === 'string'
      ? suggest(keys.default, values)
      : `${issue.message}.`;
  at('default').report(`The default ${JSON.stringify(keys.default)} is not allowed. ${fix}`);
}

function shorthand(value: Value, { keys, at }: Definition): string | undefined {
  const name = keys.shorthand;
  if (name === undefined) return undefined;
  const item = innermost(value);
  if (item.type !== 'object')
    return at('shorthand').report('"shorthand" goes only with "fields". Remove it.');
  const fields = Object.keys(item.fields);
  if (!fields.includes(name))
    return at('shorthand').report(`There is no field "${name}". ${suggest(name, fields)}`);
  const other = fields.find((field) => field !== name && item.fields[field]?.required);
  if (other) return at('shorthand').report(`A plain value cannot give "${other}" too. Make that optional.`);
  return name;
}

/** One table of spellings can serve several enums, so a spelling of a value that this one lacks is dropped. */
function valueAliases(value: Value, { keys, at }: Definition): Record<string, string> | undefined {
  if (!keys.value_aliases) return undefined;
  const values = enumOf(value);
  if (!values)
    return at('value_aliases').report('"value_aliases" needs an enum, and this input has none. Remove it.');
  const usable = Object.entries(keys.value_aliases).filter(
    ([alias, meant]) => values.includes(meant) && !values.includes(alias),
  );
  return unlessEmpty(Object.fromEntries(usable));
}
