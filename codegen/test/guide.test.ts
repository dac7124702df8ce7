import { expect, test } from 'vitest';
import { CLI, copyProject, node, runServer, WITH_SERVERS } from './project.ts';

test('no tool, operation or service of ours lacks anything, and no generated file is stale', () => {
  expect(node(...CLI, 'generate', '--check')).toMatchObject({
    status: 0,
    output: 'Generated files are up to date.\n',
  });
}, 120_000);

test("the guide's tool takes its two files, one line of a server and one run of the generator", async () => {
  const project = copyProject(WITH_SERVERS);
  const guide = project.read('docs/adding-a-tool.md');
  const files = [...guide.matchAll(/^\d\. Write `(.+?)`.*?```\w+\n(.*?) {3}```/gms)];
  expect(files).toHaveLength(2);
  for (const [, path, text] of files) project.write(path, text.replace(/^ {3}/gm, ''));
  const [, line, server] = /Add the line `(.+?)` to the list of tools in `(.+?)`/.exec(guide);
  project.write(server, project.read(server).replace('tools: [', `tools: [${line}`));

  const { status, output } = project.codegen();
  expect(status, output).toBe(0);
  expect(output).not.toMatch(/count[-_]nearby\.\w+:|countNearby/);
  expect(project.compile()).toEqual({ status: 0, output: '' });

  const [, tool, call] = /mcp-2gis\.js call (\w+) '(.+)' --sandbox/.exec(guide);
  const { stdout } = await runServer(project, ['call', tool, call, '--sandbox']);
  expect(JSON.parse(stdout)).toMatchObject({
    center: { match: 'exact' },
    total: expect.toSatisfy((total) => total > 0),
  });
}, 240_000);
