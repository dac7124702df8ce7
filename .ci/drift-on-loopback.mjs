// Shows that the drift check passes on an unchanged upstream and fails on a changed one, both served over HTTP.
import { equal, match } from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

let change = (text) => text;
const upstream = createServer(({ url }, response) =>
  response.end(change(readFileSync(`specs${url}/openapi.yaml`, 'utf8'))),
);
await once(upstream.listen(0, '127.0.0.1'), 'listening');

const root = mkdtempSync(join(tmpdir(), 'mcp-2gis-drift-'));
cpSync('specs', join(root, 'specs'), { recursive: true });
for (const path of ['packages', 'node_modules', 'tsconfig.base.json'])
  symlinkSync(resolve(path), join(root, path));
const sources = readFileSync('specs/sources.yaml', 'utf8').replace(/^ {2}upstream: .*\n/gm, '');
writeFileSync(
  join(root, 'specs/sources.yaml'),
  sources.replace(
    /^([\w-]+):(?=\n {2}origin:)/gm,
    `$&\n  upstream: http://127.0.0.1:${upstream.address().port}/$1`,
  ),
);

const drift = () =>
  new Promise((done) => {
    execFile(process.execPath, ['scripts/boot.mjs', 'specs:drift', '--root', root], (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });

try {
  const unchanged = await drift();
  equal(unchanged.code, 0, unchanged.output);
  change = (text) => text.replaceAll('total_duration', 'total_seconds');
  const changed = await drift();
  equal(changed.code, 1, changed.output);
  match(changed.output, /total_duration: property removed\. Breaks build_route \(read\)/);
  console.log('The drift check gave 0 for an unchanged upstream, and 1 for a changed one.');
} finally {
  upstream.close();
  rmSync(root, { recursive: true });
}
