import { expect, test } from 'vitest';
import { readCommandLine } from '../src/program.ts';

const load = () => Promise.reject(new Error('Reading a command line must load no command.'));
const serve = { name: 'serve', operands: [], help: '', flags: { port: { value: 'N', help: '' } }, load };
const sort = {
  name: 'sort',
  operands: ['FILE'],
  help: 'Sort a file',
  flags: {
    by: { value: 'NAME', repeats: true, help: 'A column' },
    port: { value: 'N', help: 'Where to show it' },
    reverse: { help: 'Largest first' },
  },
  load,
};
const read = (line) =>
  readCommandLine({ name: 'test', version: '1', commands: [serve, sort] }, line.split(' '));

test.each(['sort a.csv --by x --by y --reverse --sandbox', '--sandbox sort --by x --reverse --by=y a.csv'])(
  'reads %s',
  (line) => {
    expect(read(line)).toEqual({
      command: sort,
      operands: ['a.csv'],
      flags: { by: ['x', 'y'], reverse: [], sandbox: [] },
    });
  },
);

test('a flag belongs to the command that is named, or else to the first', () => {
  expect(read('sort a.csv --port 1')).toMatchObject({ command: sort, flags: { port: ['1'] } });
  expect(read('--port=0 --tools a')).toMatchObject({ command: serve, flags: { port: ['0'], tools: ['a'] } });
});

test.each([
  ['sort', 'The command is: sort FILE.'],
  ['sort my file.csv', 'Quote a value'],
  ['sort a.csv --revers', 'Did you mean --reverse?'],
  ['sort a.csv --port 1 --port 2', 'only once'],
  ['srot a.csv --by x', 'Did you mean sort?'],
  ['--sandbox srot', 'Did you mean sort?'],
  ['--sandbx', 'Did you mean --sandbox?'],
  ['--by x', '--by'],
])('refuses %s', (line, message) => {
  expect(() => read(line)).toThrow(message);
});
