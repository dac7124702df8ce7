import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, run, SERVERS, tempFolder } from '../support/index.ts';
import { HOME } from '../support/samples.ts';
import { userEnv as env } from '../support/user-env.ts';

// It declares a newer Node than ours, but its CLI runs on 20, so it is installed here and not in the workspace.
const INSPECTOR = '@modelcontextprotocol/inspector@2.12.0';

const PUBLINT = 'publint@0.3.25';
const MCPB = '@anthropic-ai/mcpb@2.1.2';

const EXAMPLE_PACKAGES = ['zod@4.2.0', '@types/node@20'];
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
const WRONG_ARGUMENTS = `
  import { createClient } from 'mcp-2gis';
  import { serve } from 'mcp-2gis/server';
  import { solve } from 'mcp-2gis/tours';
  // @ts-expect-error
  await solve({ times: [], vehicles: [{ end: 0 }], stops: [] });
  // @ts-expect-error
  await createClient().buildRoute({ points: ['a', 'b'], transport: 'rocket' });
  // @ts-expect-error
  (await createClient().geocodeAddress({ address: 'a' })).itemz;
  // @ts-expect-error
  await serve({ name: 'a', tools: ['geocode_address'] });`;

async function shell(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd, env });
  expect(code, `${program} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

const scratch = await tempFolder();
const repository = join(scratch.path, 'repository');
afterAll(scratch.close);

// A repository of the files as they are now, so that changes are tested before they are committed.
beforeAll(async () => {
  const files = await shell(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'].flatMap(
    (setting) => ['-c', setting],
  );
  await shell(repository, 'git', 'init', '--quiet');
  await shell(repository, 'git', 'add', '--all');
  await shell(repository, 'git', ...settings, 'commit', '--quiet', '--message=Snapshot');
});

async function install(name, ...specs) {
  const project = join(scratch.path, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true}');
  await shell(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=all', ...specs);
  return join(project, 'node_modules');
}

async function packed() {
  await shell(repository, 'npm', 'pack', '--pack-destination', scratch.path);
  return join(
    scratch.path,
    readdirSync(scratch.path).find((file) => file.endsWith('.tgz')),
  );
}

async function nameOfWorkingServer(command, ...args) {
  const client = new Client({ name: 'installed', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command, args: [...args, '--sandbox'], cwd: scratch.path }),
  );
  await client.listTools();
  const { structuredContent } = await client.callTool({
    name: 'geocode_address',
    arguments: { address: HOME },
  });
  expect(structuredContent).toMatchObject({ match: 'exact', source: 'sandbox' });
  return client.getServerVersion().name;
}

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(repository)}`],
])('installed from %s', (source, spec) => {
  let modules: string;
  beforeAll(async () => {
    modules = await install(`from ${source}`, await spec());
  });

  it('brings no other package', () => {
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['mcp-2gis']);
  });

  it('passes publint, and carries the licences of what it bundles', async () => {
    const installed = join(modules, 'mcp-2gis');
    await shell(scratch.path, 'npx', '--yes', PUBLINT, installed, '--strict', '--pack', 'false');
    const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['@modelcontextprotocol/sdk', 'undici', 'zod', 'openapi-fetch']) {
      expect(notices).toMatch(
        new RegExp(`^${name} [\\d.]+ \\(MIT\\)\\n\\n[^=]*Permission is hereby granted`, 'm'),
      );
    }
  });

  it('has types that need no other package, and examples that compile under strict and run', async () => {
    const project = dirname(modules);
    // Neither zod nor Node's types are installed yet. An unused @ts-expect-error fails too.
    writeFileSync(join(project, 'wrong.mts'), WRONG_ARGUMENTS);
    await shell(project, process.execPath, TSC, ...STRICT, 'wrong.mts');

    await shell(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=all', ...EXAMPLE_PACKAGES);
    for (const name of ['client', 'server'])
      cpSync(join(ROOT, `examples/${name}.ts`), join(project, `${name}.mts`));
    await shell(project, process.execPath, TSC, ...STRICT, 'client.mts', 'server.mts');
    expect(await shell(project, process.execPath, 'client.mjs')).toMatch(
      /\d+ s on foot\npoints\[1\] was refused/,
    );
    expect(await nameOfWorkingServer(process.execPath, join(project, 'server.mjs'))).toBe('our-maps');
    const call = ['call', 'from_depot', '{"place": "Sampleton Mall"}', '--sandbox'];
    expect(JSON.parse(await shell(project, process.execPath, 'server.mjs', ...call)).seconds).toBeGreaterThan(
      0,
    );
  });

  it.each(SERVERS)('%s starts through its link and answers a call', async (server) => {
    expect(await nameOfWorkingServer(join(modules, '.bin', server))).toBe(server);
  });

  it.runIf(source === 'npm pack')("answers the MCP Inspector's CLI", async () => {
    const inspector = join(await install('inspector', INSPECTOR), '.bin', 'mcp-inspector');
    const config = join(scratch.path, 'inspector.json');
    const server = { command: join(modules, '.bin', 'mcp-2gis'), args: ['--sandbox'] };
    writeFileSync(config, JSON.stringify({ mcpServers: { '2gis': server } }));
    const call = [
      '--method',
      'tools/call',
      '--tool-name',
      'geocode_address',
      '--tool-arg',
      `address=${HOME}`,
    ];
    const printed = await shell(
      scratch.path,
      inspector,
      '--cli',
      '--config',
      config,
      '--server',
      '2gis',
      ...call,
    );
    expect(JSON.parse(printed).structuredContent).toMatchObject({ match: 'exact', source: 'sandbox' });
  });
});

it('the .mcpb bundle is valid, and starts as its manifest says', async () => {
  const folder = join(scratch.path, 'unpacked');
  const mcpb = (...args) => shell(scratch.path, 'npx', '--yes', MCPB, ...args);
  await shell(repository, 'npm', 'run', 'pack:mcpb');
  await mcpb('unpack', join(repository, 'out/mcp-2gis.mcpb'), folder);
  await mcpb('validate', join(folder, 'manifest.json'));
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  // A directory's review asks for one wherever users' data goes to another service.
  expect(manifest.privacy_policies).toEqual([expect.stringMatching(/^https:.*2gis/)]);
  const { command, args } = manifest.server.mcp_config;
  expect(await nameOfWorkingServer(command, args[0].replace(/^\$\{__dirname\}/, folder))).toBe('mcp-2gis');
});
