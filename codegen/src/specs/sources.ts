import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { SOURCES_FILE } from '../layout.ts';
import type { Mistakes } from '../mistakes.ts';
import { entriesOf, readKeys } from '../yaml/read-keys.ts';
import { readYaml, type YamlValue } from '../yaml/yaml-value.ts';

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
};

/** The top-level keys that are not specs. */
const SECTIONS = ['hosts', 'key_checks'] as const;

export const isSectionName = (name: string): boolean => SECTIONS.some((section) => section === name);

export function readSection(
  root: string,
  section: (typeof SECTIONS)[number],
  mistakes: Mistakes,
): YamlValue | undefined {
  const written = readYaml(root, SOURCES_FILE, mistakes)?.at(section);
  if (written?.value !== undefined) return written;
  return readDefaults(mistakes)?.at(section);
}

function readDefaults(mistakes: Mistakes): YamlValue | undefined {
  const thisRepository = fileURLToPath(new URL('../../..', import.meta.url));
  return readYaml(thisRepository, 'codegen/src/specs/source-defaults.yaml', mistakes);
}

/** A file without `hosts` was written for version 0.1.0, and knows nothing of the specs that came later. */
function laterSpecs(root: string, file: YamlValue, mistakes: Mistakes): [string, YamlValue][] {
  const defaults = file.at('hosts').value === undefined ? readDefaults(mistakes) : undefined;
  return (defaults ? entriesOf(defaults) : []).filter(
    ([name]) => file.at(name).value === undefined && existsSync(join(root, 'specs', name)),
  );
}

export function readSources(root: string, mistakes: Mistakes): Source[] | undefined {
  const file = readYaml(root, SOURCES_FILE, mistakes);
  if (!file) return undefined;
  const taken = new Set<string>();
  const specs = entriesOf(file).filter(([name]) => !isSectionName(name));
  if (specs.length === 0) return file.report('This file names no spec.');
  return [...specs, ...laterSpecs(root, file, mistakes)].map(([name, yaml]) => {
    const keys = readKeys(yaml, SOURCE_KEYS, [
      'origin',
      'reference',
      'sha256',
      'host',
      'service',
      'operations',
    ]);
    const operations = new Map(entriesOf(yaml.at('operations')));
    for (const [operation, address] of operations) {
      if (!/^[a-z][A-Za-z0-9]*$/.test(operation))
        address.report(`Write the name "${operation}" in camelCase.`);
      if (taken.has(operation)) address.report(`Another spec has an operation "${operation}". Rename one.`);
      taken.add(operation);
    }
    return { ...keys, name, yaml, operations };
  });
}
