import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listen, run, tempFolder } from '../support/index.ts';
import { userEnv as env } from '../support/user-env.ts';
import { FIXTURE_CHECKS, NOT_APPLICABLE } from './not-applicable.ts';

// The suite crashes on Node 20, so it is installed outside the workspace with a Node of its own.
const PACKAGES = ['@modelcontextprotocol/conformance@0.2.0-alpha.12', 'node@22.23.3'];
const EXCUSED = Object.values(NOT_APPLICABLE).flat();

const scratch = await tempFolder();
const server = await listen({ server: 'mcp-2gis', sandbox: true, env: {}, log() {} });
afterAll(() => Promise.all([server.stop(), scratch.close()]));

beforeAll(async () => {
  writeFileSync(join(scratch.path, 'package.json'), '{"private": true}');
  const { code, stderr } = await run('npm', ['install', '--no-audit', '--no-fund', ...PACKAGES], {
    cwd: scratch.path,
    env,
  });
  expect(code, stderr).toBe(0);
});

it.each([
  ['2025-06-18', ['server-initialize', 'ping']],
  ['2025-11-25', ['server-initialize', 'ping', 'dns-rebinding-protection']],
  ['2026-07-28', ['server-stateless', 'caching', 'http-header-validation', 'sep-2164-resource-not-found']],
])('passes every conformance scenario of %s that applies', async (revision, mustPass) => {
  const results = join(scratch.path, revision);
  const options = [
    '--url',
    server.url.href,
    '--suite',
    'all',
    '--spec-version',
    revision,
    '--output-dir',
    results,
  ];
  await run(
    join(scratch.path, 'node_modules/node/bin/node'),
    ['node_modules/.bin/conformance', 'server', ...options],
    { cwd: scratch.path, env },
  );

  const checks = readdirSync(results).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, '');
    const isExcused = EXCUSED.some((prefix) => scenario.startsWith(prefix));
    return isExcused
      ? []
      : JSON.parse(readFileSync(join(results, folder, 'checks.json'), 'utf8')).map((check) => ({
          scenario,
          ...check,
        }));
  });
  expect(checks.filter(({ id, status }) => status === 'FAILURE' && !FIXTURE_CHECKS.includes(id))).toEqual([]);
  expect(checks.filter(({ status }) => status === 'SUCCESS').map(({ scenario }) => scenario)).toEqual(
    expect.arrayContaining([...mustPass, 'tools-list', 'prompts-list', 'resources-list']),
  );
});
