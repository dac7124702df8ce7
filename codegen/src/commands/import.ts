import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Document, parseDocument } from 'yaml';
import { type Change, fieldOf, renderChanges } from '../diff/change.ts';
import { diffDocuments } from '../diff/documents.ts';
import { driftOf } from '../drift/drift.ts';
import { generate } from '../generate.ts';
import type { JsonObject } from '../json.ts';
import { GENERATED_FOLDERS, REFERENCE_FILE, SOURCES_FILE, userPath, WARNINGS_PAGE } from '../layout.ts';
import { Mistakes, messageOf, orThrow, suggest } from '../mistakes.ts';
import { allOrNothing } from '../output.ts';
import { loadProject } from '../project.ts';
import { overlayPath, readOverlay, specHash, specPath } from '../specs/load.ts';
import { newSource } from '../specs/new-source.ts';
import { applyOverlay, type IdleAction } from '../specs/overlay.ts';
import { plainForm } from '../specs/plain-form.ts';
import { isUrl, readDocument, shown } from '../specs/read-document.ts';
import { readSources } from '../specs/sources.ts';
import { type ToolUsage, usageOf } from '../usage/usage.ts';
import { readText, readYaml } from '../yaml.ts';

function editYaml(root: string, path: string, change: (document: Document) => void): void {
  const document = parseDocument(readText(root, path));
  change(document);
  writeFileSync(join(root, path), document.toString({ lineWidth: 0 }));
}

function dropIdleActions(root: string, api: string, spec: JsonObject): IdleAction[] {
  const path = overlayPath(api);
  const overlay = readOverlay(root, api, new Mistakes());
  const idle: IdleAction[] = [];
  if (overlay) applyOverlay(plainForm(spec), overlay, (action) => action.isUnneeded && idle.push(action));
  if (idle.length === 0) return idle;
  // The standard allows no overlay without an action.
  if (overlay?.at('actions', idle.length).value === undefined) rmSync(join(root, path));
  else {
    editYaml(root, path, (document) => {
      for (const { index } of idle.toReversed()) document.deleteIn(['actions', index]);
    });
  }
  return idle;
}

/** The type checker misses these while another API's reply still has a field of that name. */
function removedButRead(root: string, name: string, spec: JsonObject): string[] {
  const { apis = [], tools = [] } = loadProject(root, new Mistakes()) ?? {};
  const api = apis.find(({ source }) => source.name === name);
  const isLoss = ({ kind, side }: Change): boolean => kind === 'property-removed' && side === 'reply';
  if (!api || !diffDocuments(api.spec, spec).some(isLoss)) return [];
  let toolUsage: ToolUsage[] | undefined;
  return driftOf(api, spec, () => (toolUsage ??= usageOf(root, [api], tools)))
    .breaks.filter(isLoss)
    .map((change) => {
      const names = change.tools.map(({ tool }) => tool).join(', ');
      return `${fieldOf(change)} is gone, and is read by ${names}. If they can do without it, pass --accept-removed.`;
    });
}

function typeErrors(root: string): string[] {
  const words = ['node_modules/@typescript/native/bin/tsc', '--project', 'packages/client'];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: root, encoding: 'utf8' });
  // The indented lines only spell out the types.
  return status === 0 ? [] : [`${stdout}${stderr}`.replace(/^ .*\n/gm, '').trim()];
}

/** `added` holds the rest of a new API's entry. */
function recordSource(root: string, api: string, location: string, added: JsonObject | undefined): void {
  const from = isUrl(location) ? shown(location) : basename(location);
  editYaml(root, SOURCES_FILE, (sources) => {
    if (added) sources.set(api, sources.createNode({ origin: 'upstream', reference: from, ...added }));
    sources.setIn([api, 'origin'], 'upstream');
    sources.setIn([api, 'sha256'], specHash(readText(root, specPath(root, api))));
    sources.setIn([api, 'imported_from'], from);
    // A URL that needs a secret cannot be recorded for the drift check.
    if (isUrl(location) && from === location) sources.setIn([api, 'upstream'], location);
  });
}

type Options = {
  root: string;
  acceptRemoved?: boolean;
  host?: string;
  service?: string;
  operations?: string;
};

export async function run(options: Options, api: string, location: string): Promise<number> {
  const { root, acceptRemoved, host, service, operations } = options;
  const known = readSources(root, new Mistakes())?.sources.map(({ name }) => name) ?? [];
  if (known.includes(api) && (host ?? service ?? operations) !== undefined)
    throw new Error(`"${api}" is not new. To change its host, service or operations, edit ${SOURCES_FILE}.`);
  if (!known.includes(api) && host === undefined)
    throw new Error(
      `${SOURCES_FILE} has no API "${api}". ${suggest(api, known)} To add a new API, pass --host.`,
    );
  const path = specPath(root, api);
  const incoming = await readDocument(location, userPath);
  const added =
    host === undefined
      ? undefined
      : newSource(root, { name: api, host, service, operations }, incoming.value);
  if (!added) {
    const vendored = orThrow((mistakes) => readYaml(root, path, mistakes));
    console.log(renderChanges(diffDocuments(Object(vendored.value), incoming.value), false));
  }

  try {
    const touched = [`specs/${api}`, SOURCES_FILE, REFERENCE_FILE, WARNINGS_PAGE, ...GENERATED_FOLDERS];
    await allOrNothing(root, touched, async () => {
      const removed = added || acceptRemoved ? [] : removedButRead(root, api, incoming.value);
      mkdirSync(join(root, 'specs', api), { recursive: true });
      writeFileSync(join(root, path), incoming.bytes);
      recordSource(root, api, location, added);
      const idle = dropIdleActions(root, api, incoming.value);
      const { mistakes, gaps, changed } = await generate(root, { check: false });
      const errors = mistakes.length > 0 ? mistakes : [...typeErrors(root), ...removed];
      if (errors.length > 0) throw new Error(errors.join('\n'));
      for (const { description, reason } of idle)
        console.log(`\nRemoved the overlay action "${description}": ${reason}.`);
      console.log(`\nImported ${path}, and regenerated ${changed.length} files.`);
      if (gaps.length > 0) console.log(`\nStill to do before the tests pass:\n${gaps.join('\n')}`);
    });
    return 0;
  } catch (error) {
    console.error(
      `\n${messageOf(error)}\n\nNothing has changed. Mend these to fit the new spec, then import again.`,
    );
    return 1;
  }
}
