import { COMMON_INPUTS_FILE } from '../layout.ts';
import { findOperation } from '../specs/load.ts';
import type { YamlValue } from '../yaml.ts';
import { readInput, type Scope } from './inputs.ts';
import { allInputs, type Inputs, innermost } from './model.ts';

/** The shared schemas whose values go to the place resolver. */
const PLACE_SCHEMAS = ['place', 'rowPlace', 'marker'];
/** The operations that the resolver calls, and the common inputs that it reads. */
const LOOKUPS = ['geocode', 'searchPlaces', 'getPlacesById'];
const RESOLVER_INPUTS = ['city', 'trust_coordinates', 'locale'];

/** Each tool says this itself, because several agent frameworks drop a server's instructions. */
export const PLACE_ADVICE: string =
  'Give a place as an address, name, 2GIS link, `ref` or lat=..,lon=.. (never guessed). ' +
  'Check `match`; tell the user of `warnings`.';

export function takesPlace(inputs: Inputs): boolean {
  return allInputs(inputs)
    .map(([, { value }]) => innermost(value))
    .some((value) => value.type === 'shared' && PLACE_SCHEMAS.includes(value.name));
}

/** What a tool needs to resolve places. An input that the tool declares itself is left as it is. */
export function placeNeeds(
  own: Inputs,
  yaml: YamlValue,
  scope: Scope,
): { operations: string[]; inputs: Inputs } {
  for (const name of LOOKUPS) findOperation(name, yaml, scope.operations);
  const taken = Object.entries(own).flatMap(([name, { aliases = [], gathers = [] }]) => [
    name,
    ...aliases,
    ...gathers,
  ]);
  const inputs: Inputs = {};
  for (const name of RESOLVER_INPUTS.filter((each) => !taken.includes(each))) {
    const common = scope.common?.get(name);
    if (scope.common && !common)
      yaml.report(`A place needs the input "${name}". Add it to ${COMMON_INPUTS_FILE}.`);
    const input = common && readInput(common, scope, [name]);
    if (input) inputs[name] = input;
  }
  return { operations: LOOKUPS, inputs };
}
