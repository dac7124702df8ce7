import { expect, test } from 'vitest';
import { readInvocation } from '../src/cli/arguments.ts';
import { runServerCommand } from '../src/cli/server-command.ts';
import { usage } from '../src/cli/usage.ts';
import type { ServerCommand } from '../src/command.ts';
import { definition, fetcher, tool } from './support.ts';

const sort: ServerCommand = {
  name: 'sort',
  operands: ['FILE'],
  help: 'Sort a file',
  flags: {
    by: { value: 'NAME', repeats: true, help: 'A column' },
    port: { value: 'PORT', help: 'Where to show it' },
    reverse: { help: 'Largest first' },
  },
  load: () => Promise.reject(new Error('Reading a command line must load no command.')),
};
const read = (line) => readInvocation(line.split(' '), [sort]);

test.each(['sort a.csv --by x --by y --reverse --sandbox', '--sandbox --by x --reverse sort --by=y a.csv'])(
  'reads %s',
  (line) => {
    expect(read(line)).toEqual({
      command: { name: 'server', command: sort, operands: ['a.csv'], flags: { by: ['x', 'y'], reverse: [] } },
      sandbox: true,
    });
  },
);

test('a flag of the same name as a built-in one is the command’s own', () => {
  expect(read('sort a.csv --port 1').command).toMatchObject({ flags: { port: ['1'] } });
});

test.each([
  ['sort', 'The command is: sort FILE.'],
  ['sort my file.csv', 'Quote a value'],
  ['sort a.csv --revers', 'Did you mean --reverse?'],
  ['sort a.csv --http', 'no option --http'],
  ['sort a.csv --port 1 --port 2', 'only once'],
  ['srot a.csv --by x', 'Did you mean sort?'],
  ['doctor --by x', 'no option --by'],
])('refuses %s', (line, message) => {
  expect(() => read(line)).toThrow(message);
});

test('--help lists the command and its flags', () => {
  expect(read('sort --help').command).toEqual({ name: 'help' });
  const text = usage({ ...definition([]), commands: [sort] });
  expect(text).toMatch(/^ {2}test sort FILE +Sort a file$/m);
  expect(text).toMatch(/^Options of sort:\n {2}--by NAME +A column$/m);
});

test('a command calls a tool of its own, whatever the allowlist', async () => {
  const own = tool('count', async () => ({ data: { value: 7 } }));
  const run = async ({ openService }) => (await openService([own]).call('count', {})).data.value;
  const command = { ...sort, load: async () => run };
  const call = { name: 'server' as const, command, operands: [], flags: {} };
  const options = { env: {}, sandbox: true, tools: ['fetch'] };
  expect(await runServerCommand(definition([fetcher], 'http://127.0.0.1:1'), call, options)).toBe(7);
});
