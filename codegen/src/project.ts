import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportedNames } from './emit/source-file.ts';
import { SHARED_INPUTS_FILE } from './layout.ts';
import { Mistakes } from './mistakes.ts';
import { type HostDefinition, readHosts } from './specs/hosts.ts';
import { checkedOperations, type KeyCheck, readKeyChecks } from './specs/key-checks.ts';
import { type Api, loadApis, operationsOf } from './specs/load.ts';
import { readSection } from './specs/sources.ts';
import { loadTools } from './tools/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { readText } from './yaml/yaml-value.ts';

/** All that `specs/` says. */
export interface Project {
  apis: Api[];
  hosts: Record<string, HostDefinition>;
  keyChecks: KeyCheck[];
  tools: ToolDefinition[];
}

/** Undefined where a mistake was added. */
export function loadProject(root: string, mistakes: Mistakes): Project | undefined {
  const apis = loadApis(root, mistakes);
  const hostsSection = readSection(root, 'hosts', mistakes);
  const keyChecksSection = readSection(root, 'key_checks', mistakes);
  if (!apis || !hostsSection || !keyChecksSection) return undefined;
  const hosts = readHosts(
    hostsSection,
    apis.map(({ source }) => source),
  );
  const keyChecks = readKeyChecks(keyChecksSection, apis);
  const shared = existsSync(join(root, SHARED_INPUTS_FILE))
    ? exportedNames(readText(root, SHARED_INPUTS_FILE))
    : [];
  const scope = { operations: operationsOf(apis), shared, keyChecks: checkedOperations(keyChecks) };
  const tools = loadTools(root, scope, mistakes);
  return mistakes.any ? undefined : { apis, hosts, keyChecks, tools };
}

export function requireProject(root: string): Project {
  const mistakes = new Mistakes();
  const project = loadProject(root, mistakes);
  if (!project) throw new Error(mistakes.lines().join('\n'));
  return project;
}
