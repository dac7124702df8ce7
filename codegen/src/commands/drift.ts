import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Drift, driftOf, renderDrift, unchecked } from '../drift/drift.ts';
import { SOURCES_FILE } from '../layout.ts';
import { messageOf, suggest } from '../mistakes.ts';
import { requireProject } from '../project.ts';
import type { Api } from '../specs/load.ts';
import { readDocument } from '../specs/read-document.ts';
import { type ToolUsage, usageOf } from '../usage/usage.ts';
import { readArguments, userPath } from './arguments.ts';

const usage = `Usage: npm run specs:drift -- [--upstream DIR] [--api NAME] [--drift-first] [--json | --markdown]

Compares each vendored spec with its upstream: DIR/<api>/openapi.yaml or .json, or else the URL or file under
"upstream" in ${SOURCES_FILE}. Exit code: 0 no drift, 1 drift, 2 a spec could not be checked.

  --drift-first  Exit with 1, not 2, when one spec has drifted and another could not be checked`;

function upstreamOf({ source }: Api, folder: string | undefined): string {
  if (folder === undefined && source.upstream) return source.upstream;
  if (folder === undefined) {
    throw new Error(
      `It has no "upstream" in ${SOURCES_FILE}. Download it from ${source.reference} and pass --upstream DIR.`,
    );
  }
  const file = ['yaml', 'json', 'yml']
    .map((ending) => join(userPath(folder), source.name, `openapi.${ending}`))
    .find(existsSync);
  if (!file) throw new Error(`${join(folder, source.name)} holds no openapi.yaml or openapi.json.`);
  return file;
}

export async function run(args: string[]): Promise<number> {
  const { root, has, text } = readArguments(args, {
    usage,
    flags: ['json', 'markdown', 'drift-first'],
    options: ['upstream', 'api'],
  });
  const { apis, tools } = requireProject(root);
  const names = apis.map(({ source }) => source.name);
  const only = text('api');
  if (only && !names.includes(only))
    throw new Error(`${SOURCES_FILE} has no API "${only}". ${suggest(only, names)}`);
  const chosen = apis.filter(({ source }) => !only || source.name === only);
  let toolUsage: ToolUsage[] | undefined;

  async function check(api: Api): Promise<Drift> {
    const { value } = await readDocument(upstreamOf(api, text('upstream')), (path) => resolve(root, path));
    return driftOf(api, value, () => (toolUsage ??= usageOf(root, chosen, tools)));
  }
  const drifts = await Promise.all(
    chosen.map((api) => check(api).catch((error) => unchecked(api.source.name, messageOf(error)))),
  );

  console.log(
    has('json')
      ? JSON.stringify({ apis: drifts }, null, 2)
      : drifts.map((drift) => renderDrift(drift, has('markdown'))).join('\n\n'),
  );
  const statuses = drifts.map(({ status }) => status);
  if (statuses.includes('drift') && has('drift-first')) return 1;
  if (statuses.includes('could not check')) return 2;
  return statuses.includes('drift') ? 1 : 0;
}
