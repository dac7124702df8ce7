import type { JsonObject } from '../json.ts';
import { camelCase, SOURCES_FILE } from '../layout.ts';
import { suggest } from '../mistakes.ts';
import { operationsByAddress, plainForm } from './plain-form.ts';
import { requireSources, SECTIONS } from './sources.ts';

interface NewApi {
  name: string;
  host: string;
  service?: string;
  /** As typed: `name=METHOD /path`, with commas between. */
  operations?: string;
}

/** An `operationId` or an API's name, in whatever style, as a name of ours. */
const operationName = (text: string): string =>
  camelCase(text.replace(/[^a-z\d]+/gi, '_').replace(/^_|_$/g, '')).replace(/^./, (first) =>
    first.toLowerCase(),
  );

function operationsOf({ name, operations }: NewApi, spec: JsonObject): Record<string, string> {
  const offered = operationsByAddress(plainForm(spec));
  const addresses = [...offered.keys()];
  const [first] = addresses;
  if (!first) throw new Error('The spec has no operation.');
  if (operations === undefined && offered.size === 1) {
    const id = operationName(String(offered.get(first)?.operationId ?? ''));
    return { [/^[a-z]/.test(id) ? id : operationName(name)]: first };
  }

  const chosen = (operations ?? '').split(',').map((pair) => {
    const [, ours, method = '', path] = /^\s*(\w+)\s*=\s*(\w+)\s+(\S+)\s*$/.exec(pair) ?? [];
    if (!ours) {
      throw new Error(
        `Name the operations that tools will use, as in --operations "${operationName(name)}=${first}". The spec has:\n${addresses.join('\n')}`,
      );
    }
    const address = `${method.toUpperCase()} ${path}`;
    if (addresses.includes(address)) return [ours, address];
    throw new Error(`The spec has no operation "${address}". ${suggest(address, addresses)}`);
  });
  const byName = Object.fromEntries(chosen);
  if (Object.keys(byName).length < chosen.length) throw new Error('Give each operation a name of its own.');
  return byName;
}

/** The keys of a new API's entry in sources.yaml that a spec cannot supply. Throws at what the user must mend. */
export function newSource(root: string, api: NewApi, spec: JsonObject): JsonObject {
  const { name, host, service = name } = api;
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || ['tools', ...SECTIONS].includes(name))
    throw new Error(
      `An API cannot be called "${name}". Use lower-case words and hyphens, such as map-matching.`,
    );
  const hosts = Object.keys(requireSources(root).hosts);
  if (!hosts.includes(host))
    throw new Error(
      `${SOURCES_FILE} has no host "${host}". ${suggest(host, hosts)} Add a new one under "hosts" first.`,
    );
  return { host, service, operations: operationsOf(api, spec) };
}
