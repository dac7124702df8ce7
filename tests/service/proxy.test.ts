import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connect, forThisTest, runBin, scripted, tempFolder } from '../support/index.ts';
import { CALL_TO, onePharmacy, SAMPLE_CALLS } from '../support/samples.ts';
import { PATIENTLY, serve } from './serve.ts';

const HAS_OPENSSL = spawnSync('openssl', ['version']).status === 0;
if (!HAS_OPENSSL) process.stderr.write('Skipped the private CA tests: openssl is not on PATH.\n');

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** Tunnels to loopback ports only, or answers `status`. */
async function startProxy(status = 200) {
  const [tunnels, credentials] = [[], []];
  const proxy = createServer().on('connect', ({ url, headers }, client) => {
    credentials.push(headers['proxy-authorization']);
    tunnels.push(url);
    client.on('error', () => {}).write(`HTTP/1.1 ${status} -\r\n\r\n`);
    if (status !== 200) return void client.end();
    client.pipe(connectSocket(Number(url.split(':')[1]), '127.0.0.1').on('error', () => {})).pipe(client);
  });
  return { address: await listening(proxy), tunnels, credentials };
}

async function startTlsUpstream(answer = (_, response) => onePharmacy(response)) {
  const { path } = await forThisTest(tempFolder());
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(path, name));
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
    { stdio: 'ignore' },
  );
  const address = await listening(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, answer),
  );
  return { address, cert, upstream: { url: `https://${address}`, key: 'proxy-test-key' } };
}

describe.skipIf(!HAS_OPENSSL)('over stdio, behind a private CA', () => {
  it.each([
    ['', true],
    ['example.com, 127.0.0.1', false],
  ])('HTTPS_PROXY with NO_PROXY %j carries the traffic: %s', async (NO_PROXY, isProxied) => {
    const [proxy, { address, cert, upstream }] = await Promise.all([startProxy(), startTlsUpstream()]);
    const env = { HTTPS_PROXY: `http://${proxy.address}`, NO_PROXY, NODE_EXTRA_CA_CERTS: cert };
    const { data } = await forThisTest(connect({ mode: 'bin', upstream, env }));
    expect((await data(...CALL_TO.places)).total).toBe(1);
    expect(proxy.tunnels).toEqual(isProxied ? [address] : []);
  });

  it('an unknown certificate is refused, with the variable that mends it', async () => {
    const { fault } = await forThisTest(
      connect({ mode: 'bin', upstream: (await startTlsUpstream()).upstream }),
    );
    expect(await fault(...CALL_TO.places)).toMatchObject({
      code: 'upstream_unavailable',
      message: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
    });
  });
});

it.skipIf(!HAS_OPENSSL)('reaches the OAuth issuer through HTTPS_PROXY too', async () => {
  const paths = [];
  const { address, cert, upstream } = await startTlsUpstream(({ url }, response) => {
    paths.push(url);
    response.end(JSON.stringify({ issuer: upstream.url, jwks_uri: `${upstream.url}/keys`, keys: [] }));
  });
  const proxy = await startProxy();
  await serve(upstream, {
    env: {
      DGIS_OAUTH_ISSUER: upstream.url,
      DGIS_PUBLIC_URL: 'https://maps.test/mcp',
      HTTPS_PROXY: `http://${proxy.address}`,
      NODE_EXTRA_CA_CERTS: cert,
    },
  });
  await expect.poll(() => paths, PATIENTLY).toContain('/keys');
  expect(new Set(proxy.tunnels)).toEqual(new Set([address]));
});

it('names a proxy that refuses, written without its scheme', async () => {
  const { fault } = await scripted(
    { places: onePharmacy },
    { env: { http_proxy: (await startProxy(403)).address } },
  );
  expect(await fault(...CALL_TO.places)).toMatchObject({
    code: 'upstream_unavailable',
    message: expect.stringContaining('proxy answered 403'),
  });
});

it('refuses to start with a bare % in the proxy password, and does not show it', async () => {
  const exit = await runBin([], { env: { HTTPS_PROXY: 'http://ann:100%secret@127.0.0.1:1' } });
  expect(exit).toMatchObject({ code: 2, stderr: expect.stringMatching(/HTTPS_PROXY.*%25/) });
  expect(exit.stderr).not.toContain('secret');
});

it('sends the proxy a password that is written with %25', async () => {
  const proxy = await startProxy();
  const env = { HTTP_PROXY: `http://ann:100%25secret@${proxy.address}` };
  await (await scripted({ places: onePharmacy }, { env })).data(...CALL_TO.places);
  expect(proxy.credentials).toEqual([`Basic ${btoa('ann:100%secret')}`]);
});

it('never sends the sandbox through a proxy', async () => {
  const proxy = await startProxy(403);
  const { data } = await forThisTest(connect({ sandbox: true, env: { HTTP_PROXY: proxy.address } }));
  expect([(await data('geocode_address', SAMPLE_CALLS.geocode_address)).match, proxy.tunnels]).toEqual([
    'exact',
    [],
  ]);
});
