import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportedNames } from './emit/source-file.ts';
import { valueAt } from './json.ts';
import { SHARED_INPUTS_FILE } from './layout.ts';
import { type Mistakes, orThrow } from './mistakes.ts';
import { checkedOperations, type KeyCheck, readKeyChecks } from './specs/key-checks.ts';
import { type Api, loadApi, operationsOf } from './specs/load.ts';
import { type HostDefinition, readSources } from './specs/sources.ts';
import { loadTools } from './tools/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { readText } from './yaml.ts';

/** All that `specs/` says. */
export interface Project {
  apis: Api[];
  hosts: Record<string, HostDefinition>;
  keyChecks: KeyCheck[];
  tools: ToolDefinition[];
}

/** Undefined where a mistake was added. */
export function loadProject(root: string, mistakes: Mistakes): Project | undefined {
  const written = readSources(root, mistakes);
  if (!written) return undefined;
  const apis = written.sources.map((source) => loadApi(root, source, mistakes));
  const keyChecks = readKeyChecks(written.keyChecks, apis);
  const shared = exportedNames(readText(root, SHARED_INPUTS_FILE));
  const scope = { operations: operationsOf(apis), shared, keyChecks: checkedOperations(keyChecks) };
  const tools = loadTools(root, scope, mistakes);
  return mistakes.any ? undefined : { apis, hosts: written.hosts, keyChecks, tools };
}

export function requireProject(root: string): Project {
  return orThrow((mistakes) => loadProject(root, mistakes));
}

/** Runs a module of the repository at `root`, which need not be the generator's own, and gives one export. */
export async function importExport(root: string, path: string, name: string): Promise<unknown> {
  return valueAt(await import(pathToFileURL(join(root, path)).href), [name]);
}
