import * as z from 'zod';
import { SOURCES_FILE } from '../layout.ts';
import { type Mistakes, orThrow, suggest } from '../mistakes.ts';
import { entriesOf, readKeys, readYaml, type YamlValue } from '../yaml.ts';

/** One spec's entry in sources.yaml. A key that was reported as wrong is absent. */
export interface Source {
  name: string;
  yaml: YamlValue;
  origin?: 'transcribed' | 'upstream';
  reference?: string;
  /** A URL, or a file relative to the repository, for the drift check. */
  upstream?: string;
  sha256?: string;
  /** The address of 2GIS's release notes, or `none` where it publishes none, and the date up to which they have been read. */
  release_notes?: string;
  checked?: string;
  host?: string;
  service?: string;
  /** Where each operation's `METHOD /path` is written, by our name for it. */
  operations: Map<string, YamlValue>;
  /** By operation, the branch of its body that we send. */
  branches?: Record<string, string>;
}

const SOURCE_KEYS = {
  origin: z.enum(['transcribed', 'upstream']),
  reference: z.string(),
  upstream: z.string().trim().min(1),
  imported_from: z.string(),
  sha256: z.coerce.string(),
  release_notes: z.union([z.url(), z.literal('none')]),
  checked: z.iso.date('Write it as YYYY-MM-DD'),
  host: z.string(),
  service: z.string().min(1),
  operations: z.unknown(),
  branches: z.record(z.string(), z.string()),
};
const REQUIRED_KEYS = ['origin', 'reference', 'sha256', 'host', 'service', 'operations'] as const;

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

/** The top-level keys that are not specs. */
export const SECTIONS = ['hosts', 'key_checks'];

export interface Sources {
  sources: Source[];
  hosts: Record<string, HostDefinition>;
  keyChecks: YamlValue;
}

export function readSources(root: string, mistakes: Mistakes): Sources | undefined {
  const file = readYaml(root, SOURCES_FILE, mistakes);
  if (!file) return undefined;
  const specs = entriesOf(file).filter(([name]) => !SECTIONS.includes(name));
  if (specs.length === 0) return file.report('This file names no spec.');
  const hosts = Object.fromEntries(
    entriesOf(file.at('hosts')).map(([name, yaml]) => [name, readHost(name, yaml)]),
  );
  const taken = new Set<string>();
  const sources = specs.map(([name, yaml]) => {
    const keys = readKeys(yaml, SOURCE_KEYS, REQUIRED_KEYS);
    if (keys.host !== undefined && !Object.hasOwn(hosts, keys.host))
      yaml
        .at('host')
        .report(`There is no host "${keys.host}" under "hosts". ${suggest(keys.host, Object.keys(hosts))}`);
    const operations = new Map(entriesOf(yaml.at('operations')));
    for (const [operation, address] of operations) {
      if (!/^[a-z][A-Za-z0-9]*$/.test(operation))
        address.report(`Write the name "${operation}" in camelCase.`);
      if (taken.has(operation)) address.report(`Another spec has an operation "${operation}". Rename one.`);
      taken.add(operation);
    }
    for (const operation of Object.keys(keys.branches ?? {}).filter((each) => !operations.has(each)))
      yaml
        .at('branches', operation)
        .report(`This spec has no operation "${operation}". ${suggest(operation, [...operations.keys()])}`);
    return { ...keys, name, yaml, operations };
  });
  return { sources, hosts, keyChecks: file.at('key_checks') };
}

export function requireSources(root: string): Sources {
  return orThrow((mistakes) => readSources(root, mistakes));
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
