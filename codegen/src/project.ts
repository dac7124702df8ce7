import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportedNames } from './emit/source-file.ts';
import { SHARED_INPUTS_FILE } from './layout.ts';
import { Mistakes } from './mistakes.ts';
import { type Api, loadApis } from './specs/load.ts';
import { loadTools } from './tools/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { readText } from './yaml/yaml-value.ts';

/** All that `specs/` says. */
export interface Project {
  apis: Api[];
  tools: ToolDefinition[];
}

/** Undefined where a mistake was added. */
export function loadProject(root: string, mistakes: Mistakes): Project | undefined {
  const apis = loadApis(root, mistakes);
  const shared = existsSync(join(root, SHARED_INPUTS_FILE))
    ? exportedNames(readText(root, SHARED_INPUTS_FILE))
    : [];
  const tools = apis && loadTools(root, apis, shared, mistakes);
  return apis && tools && !mistakes.any ? { apis, tools } : undefined;
}

export function requireProject(root: string): Project {
  const mistakes = new Mistakes();
  const project = loadProject(root, mistakes);
  if (!project) throw new Error(mistakes.lines().join('\n'));
  return project;
}
