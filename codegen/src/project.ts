import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportedNames } from './emit/source-file.ts';
import { Faults } from './faults.ts';
import { SHARED_INPUTS_FILE } from './layout.ts';
import { type Api, loadApis } from './specs/load.ts';
import { loadTools } from './tools/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { readText } from './yaml/spot.ts';

/** All that `specs/` says. */
export interface Project {
  apis: Api[];
  tools: ToolDefinition[];
}

/** Undefined where a fault was added. */
export function loadProject(root: string, faults: Faults): Project | undefined {
  const apis = loadApis(root, faults);
  const shared = existsSync(join(root, SHARED_INPUTS_FILE))
    ? exportedNames(readText(root, SHARED_INPUTS_FILE))
    : [];
  const tools = apis && loadTools(root, apis, shared, faults);
  return apis && tools && !faults.any ? { apis, tools } : undefined;
}

export function requireProject(root: string): Project {
  const faults = new Faults();
  const project = loadProject(root, faults);
  if (!project) throw new Error(faults.lines().join('\n'));
  return project;
}
