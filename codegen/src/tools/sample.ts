import * as z from 'zod';
import { isObject } from '../json.ts';
import type { YamlValue } from '../yaml.ts';
import { entriesOf, readKeys } from '../yaml.ts';
import type { Expected, Inputs, Sample } from './model.ts';

const PATH = /^\w+(\[\d*\])*(\.\w+(\[\d*\])*)*$/;
const EXAMPLE = 'routes[0].distance_meters: { min: 700, max: 3000 }';

const SAMPLE_KEYS = { call: z.unknown(), gives: z.unknown() };
const EXPECTED_KEYS = {
  min: z.number(),
  max: z.number(),
  pattern: z.string().refine(isRegExp, 'It is not a regular expression'),
};

/** `unread` names the inputs that have a mistake of their own, which the sample must not repeat. */
export function readSample(yaml: YamlValue, inputs: Inputs, unread: string[]): Sample {
  const written = readKeys(yaml, SAMPLE_KEYS, ['call', 'gives']);
  const names = [...Object.keys(inputs), ...unread];
  const call = readKeys(
    yaml.at('call'),
    Object.fromEntries(names.map((name) => [name, z.json()])),
    'call' in written ? names.filter((name) => inputs[name]?.required) : [],
  );
  const gives = entriesOf(yaml.at('gives')).map(([path, entry]) => [path, readExpected(path, entry)]);
  if ('gives' in written && gives.length === 0)
    yaml.at('gives').report(`Name at least one result field, as in "${EXAMPLE}".`);
  return { call, gives: Object.fromEntries(gives) };
}

function readExpected(path: string, yaml: YamlValue): Expected | undefined {
  const { value } = yaml;
  if (!PATH.test(path))
    return yaml.report(`Write "${path}" as the path of a result field, as in "${EXAMPLE}".`);
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (isObject(value) && Object.keys(value).some((key) => key in EXPECTED_KEYS))
    return readKeys(yaml, EXPECTED_KEYS);
  return yaml.report(
    `"${path}" needs one value, or min, max or pattern. Give each inner field its own path, as in "${EXAMPLE}".`,
  );
}

function isRegExp(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}
