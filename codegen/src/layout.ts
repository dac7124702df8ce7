import { resolve } from 'node:path';

// Every path is relative to the repository root, with forward slashes.
export const SOURCES_FILE = 'specs/sources.yaml';
export const COMMON_INPUTS_FILE = 'specs/inputs.yaml';
export const TOOL_FILES_FOLDER = 'specs/tools';
export const SHARED_INPUTS_FILE = 'packages/client/src/inputs/shared.ts';
export const WARNING_CODES_FILE = 'packages/client/src/results/warning-codes.ts';
export const SANDBOX_ENDPOINTS_FILE = 'packages/sandbox/src/http/endpoints.ts';
export const LIVE_PROBES_FILE = 'codegen/src/live/probes.ts';
export const ALL_SERVER_FILE = 'servers/all/src/index.ts';
export const API_FOLDER = 'packages/api/src/generated';
export const UPSTREAM_FOLDER = 'packages/upstream/src/generated';
export const SANDBOX_FOLDER = 'packages/sandbox/src/generated';
export const CLIENT_FOLDER = 'packages/client/src/generated';
export const TOOLS_FOLDER = 'packages/tools/src/generated';
export const REFERENCE_FILE = 'docs/tools.md';
export const WARNINGS_PAGE = 'docs/warnings.md';

/** The generator owns everything in these. */
export const GENERATED_FOLDERS = [API_FOLDER, UPSTREAM_FOLDER, SANDBOX_FOLDER, CLIENT_FOLDER, TOOLS_FOLDER];

export const GENERATED_NOTICE = 'Generated from specs/ by `pnpm codegen`. Do not edit.';

export interface OutputFile {
  path: string;
  text: string;
}

export function methodPath(toolName: string): string {
  return `packages/client/src/methods/${kebabCase(toolName)}.ts`;
}

export function camelCase(snakeName: string): string {
  return snakeName.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function pascalCase(name: string): string {
  return camelCase(`_${name}`);
}

export function kebabCase(name: string): string {
  return name.replaceAll('_', '-').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** npm and pnpm run a script in the root, and say in INIT_CWD where the user typed it. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
