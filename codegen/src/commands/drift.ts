import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Drift, driftOf, renderDrift, unchecked } from '../drift/drift.ts';
import { SOURCES_FILE, userPath } from '../layout.ts';
import { messageOf, suggest } from '../mistakes.ts';
import { requireProject } from '../project.ts';
import type { Api } from '../specs/load.ts';
import { readDocument } from '../specs/read-document.ts';
import { type ToolUsage, usageOf } from '../usage/usage.ts';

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

type Options = {
  root: string;
  upstream?: string;
  api?: string;
  driftFirst?: boolean;
  json?: boolean;
  markdown?: boolean;
};

export async function run(options: Options): Promise<number> {
  const { root, upstream, api: only, driftFirst, json, markdown = false } = options;
  const { apis, tools } = requireProject(root);
  const names = apis.map(({ source }) => source.name);
  if (only && !names.includes(only))
    throw new Error(`${SOURCES_FILE} has no API "${only}". ${suggest(only, names)}`);
  const chosen = apis.filter(({ source }) => !only || source.name === only);
  let toolUsage: ToolUsage[] | undefined;

  async function check(api: Api): Promise<Drift> {
    const { value } = await readDocument(upstreamOf(api, upstream), (path) => resolve(root, path));
    return driftOf(api, value, () => (toolUsage ??= usageOf(root, chosen, tools)));
  }
  const drifts = await Promise.all(
    chosen.map((api) => check(api).catch((error) => unchecked(api.source.name, messageOf(error)))),
  );

  console.log(
    json
      ? JSON.stringify({ apis: drifts }, null, 2)
      : drifts.map((drift) => renderDrift(drift, markdown)).join('\n\n'),
  );
  const statuses = drifts.map(({ status }) => status);
  if (statuses.includes('drift') && driftFirst) return 1;
  if (statuses.includes('could not check')) return 2;
  return statuses.includes('drift') ? 1 : 0;
}
