import * as z from 'zod';
import { suggest } from '../mistakes.ts';
import { entriesOf, readKeys } from '../yaml/read-keys.ts';
import type { YamlValue } from '../yaml/yaml-value.ts';
import type { Source } from './sources.ts';

export interface HostDefinition {
  url: string;
  urlVariable: string;
  /** Variables for a key of its own, which wins over the main key. */
  keyVariables: string[];
  /** What 2GIS allows each service there. */
  unitsPerMinute: number;
}

const USUAL_UNITS_PER_MINUTE = 600;

const HOST_KEYS = {
  url: z.url({ protocol: /^https?$/ }).regex(/^[^?#@]*$/, 'It may have a port and a path, and no more'),
  key_variables: z.array(z.string().regex(/^[A-Z][A-Z0-9_]*$/, 'Write a name such as DGIS_TILES_API_KEY')),
  units_per_minute: z.int().positive(),
};

/** Reads the `hosts` section, and checks that it has the host of every spec. */
export function readHosts(section: YamlValue, sources: Source[]): Record<string, HostDefinition> {
  const hosts = Object.fromEntries(entriesOf(section).map(([name, yaml]) => [name, readHost(name, yaml)]));
  const names = Object.keys(hosts);
  for (const { host, yaml } of sources) {
    if (host !== undefined && !names.includes(host))
      yaml.at('host').report(`There is no host "${host}" under "hosts". ${suggest(host, names)}`);
  }
  return hosts;
}

function readHost(name: string, yaml: YamlValue): HostDefinition {
  if (!/^[a-z][a-z0-9_]*$/.test(name)) yaml.report(`Write the name "${name}" in snake_case.`);
  const keys = readKeys(yaml, HOST_KEYS, ['url']);
  return {
    url: keys.url ?? '',
    urlVariable: `DGIS_${name.toUpperCase()}_URL`,
    keyVariables: keys.key_variables ?? [],
    unitsPerMinute: keys.units_per_minute ?? USUAL_UNITS_PER_MINUTE,
  };
}
