import { expect, test } from 'vitest';
import { copyProject, WITH_SERVERS } from './project.ts';

const TOOLS = 'packages/tools/src/generated';
const CLIENT = 'packages/client/src/generated';
const NEW_TOOL = `title: Count
description: Count things.
annotations: { readOnlyHint: true, openWorldHint: false }
cost: Nothing.
uses: [buildRoute]
inputs:
  mode: { from: buildRoute.route_mode, narrow: { enum: [fastest] }, also: [scenic], default: scenic }
  truck: { from: buildRoute.params.truck }
`;

test('a run from nothing gives the committed bytes, also from files saved with a BOM and CRLF', () => {
  const project = copyProject();
  for (const path of ['sources', 'inputs', 'routing/openapi', 'routing/overlay', 'tools/build_route']) {
    const file = `specs/${path}.yaml`;
    project.write(file, `\uFEFF${project.read(file).replaceAll('\n', '\r\n')}`);
  }
  for (const name of ['api', 'client', 'sandbox', 'tools', 'upstream'])
    project.remove(`packages/${name}/src/generated`);
  project.remove('docs');

  const { status, output } = project.codegen();
  expect(status, output).toBe(0);
  const written = [...output.matchAll(/^Updated (.+)$/gm)].map(([, path]) => path);
  expect(written).toContain(`${TOOLS}/catalog.ts`);
  const committed = copyProject(written);
  for (const path of written) expect(project.read(path), path).toBe(committed.read(path));
});

test('--check names stale, missing and orphaned files and leaves them; a run mends them', () => {
  const project = copyProject();
  project.write('docs/tools.md', 'edited');
  project.remove(`${TOOLS}/catalog.ts`);
  project.write(`${CLIENT}/stubs/old.ts`, '');

  const { status, output } = project.codegen('--check');
  expect(status).toBe(1);
  expect(output).toContain('docs/tools.md: Stale.');
  expect(output).toContain(`${TOOLS}/catalog.ts: Missing.`);
  expect(output).toContain(`${CLIENT}/stubs/old.ts: Orphaned.`);
  expect(project.read('docs/tools.md')).toBe('edited');

  project.codegen();
  expect(project.codegen('--check').status).toBe(0);
});

test('a new tool gets a handler once, and a broken handler leaves the catalog as it was', () => {
  const project = copyProject(WITH_SERVERS);
  const handler = 'packages/client/src/methods/count-things.ts';
  project.write('specs/tools/count_things.yaml', NEW_TOOL);
  expect(project.codegen()).toMatchObject({
    status: 0,
    output: expect.stringMatching(
      /Still to do.*"description": mode.*Fill in "output".*"sample".*Add tools.countThings/s,
    ),
  });
  expect(project.read(`${CLIENT}/stubs/count-things.ts`)).toContain(
    "z.enum(['fastest', 'scenic']).default('scenic')",
  );
  expect(project.compile('**/count-things.ts')).toEqual({ status: 0, output: '' });

  const catalog = project.read(`${TOOLS}/catalog.ts`);
  const broken = project.read(handler).replace('z.object({})', 'z.object({ total: z.number().nullable() })');
  project.write(handler, broken);
  project.write('specs/tools/count_things.yaml', NEW_TOOL.replaceAll('scenic', 'quiet'));
  const { status, output } = project.codegen();
  expect(status).toBe(1);
  expect(output).toContain(`${handler}: The output schema cannot be published. output.total may be null`);
  expect(project.read(handler)).toBe(broken);
  expect(project.read(`${TOOLS}/catalog.ts`)).toBe(catalog);
  expect(project.read(`${CLIENT}/stubs/count-things.ts`)).toContain('quiet');
});

test('a handler may return the values of its enums as plain literals, and no others', () => {
  const project = copyProject();
  const handlerOf = (size) => `import * as z from 'zod';
import { defineAuthProbe } from '../generated/stubs/auth-probe.ts';
const size = z.enum(['small', 'large']);
export default defineAuthProbe({
  output: z.object({ size, rows: z.array(z.object({ sizes: z.array(size) })) }),
  async run(_input, context) {
    return { size: context.checkCoordinates ? 'small' : 'large', rows: [1].map(() => ({ sizes: ['${size}'] })) };
  },
});`;
  project.write('packages/client/src/methods/right.ts', handlerOf('small'));
  project.write('packages/client/src/methods/wrong.ts', handlerOf('tiny'));
  expect(
    project.compile('methods/right.ts', 'methods/wrong.ts').output.match(/\w+\.ts(?=\(\d+,\d+\): error)/g),
  ).toEqual(['wrong.ts']);
});
