import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { connect, forThisTest, ROOT, runBin } from '../support/index.ts';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const released = parse(read('tests/repository/released-names.yaml'));
const missingFrom = (present, names) => names.split(' ').filter((name) => !present.includes(name));

/** Such as `routes[].distance_meters`. */
function pathsIn(object, prefix = '') {
  return Object.entries(object?.properties ?? {}).flatMap(([name, field]) => {
    let [path, schema] = [prefix + name, field];
    for (; schema.items; schema = schema.items) path += '[]';
    return [path, ...pathsIn(schema, `${path}.`)];
  });
}

async function toolsOf(server) {
  return (await forThisTest(connect({ server, sandbox: true }))).tools;
}

it.each(Object.entries(released.servers))('%s has its tools', async (server, names) => {
  const present = (await toolsOf(server)).map(({ name }) => name);
  expect(missingFrom(present, names)).toEqual([]);
});

it.each(Object.entries(released.tools))('%s has its arguments and result fields', async (tool, names) => {
  const { inputSchema, outputSchema } = (await toolsOf('mcp-2gis')).find(({ name }) => name === tool);
  // The generated reference also has what no listing publishes: aliases, and a picture's legend.
  const section = read('docs/tools.md').split(`\n## ${tool}\n`)[1].split('```')[0];
  const present = [...pathsIn(inputSchema), ...pathsIn(outputSchema), ...section.split('`')];
  expect(missingFrom(present, names)).toEqual([]);
});

it.each([['', released.flags], ...Object.entries(released.commands)])(
  '"mcp-2gis %s" has its flags',
  async (command, names) => {
    const { stdout } = await runBin([command, '--help'].filter(Boolean));
    expect(stdout).toContain(command);
    expect(missingFrom(stdout.match(/--[a-z-]+/g), names)).toEqual([]);
  },
);

it('the built code knows every code and variable', () => {
  const words = readdirSync(join(ROOT, 'dist'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => read('dist', file).match(/\w+/g));
  expect(missingFrom(words, `${released.codes} ${released.variables}`)).toEqual([]);
});
