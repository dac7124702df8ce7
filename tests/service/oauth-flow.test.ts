// The official clients against a real authorization server, from the first 401 to a tool call.
import { createServer } from 'node:http';
import * as successor from '@modelcontextprotocol/client';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { expect, it, onTestFinished } from 'vitest';
import { forThisTest, startStandIn } from '../support/index.ts';
import { CALL_TO, onePharmacy } from '../support/samples.ts';
import { behindProxy, onLoopback, serve } from './serve.ts';

const CALLBACK = 'http://127.0.0.1/callback';

/** It signs in whoever comes as `alice`, who agrees to everything. */
async function authorizationServer() {
  const listener = createServer();
  const url = await onLoopback(listener);
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const provider = new Provider(url, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ['only for this test'] },
    scopes: ['openid', 'offline_access', 'maps'],
    ttl: { AccessToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, audience) => ({ scope: 'maps', audience, accessTokenFormat: 'jwt' }),
      },
    },
  });
  const requests = [];
  const answer = provider.callback();
  listener.on('request', async (request, response) => {
    requests.push(new URL(request.url, url));
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'alice', clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, params.scope);
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId: 'alice' }, consent });
  });
  return { url, requests };
}

/** Follows redirects with cookies, as the user's browser would, and returns what the callback is given. */
async function browse(start) {
  const cookies = new Map();
  let url = start;
  while (!url.href.startsWith(CALLBACK)) {
    expect(url.origin).toBe(start.origin);
    const reply = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    for (const cookie of reply.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    expect(reply.status, await reply.text()).toBe(303);
    url = new URL(reply.headers.get('location'), url);
  }
  return url.searchParams;
}

/** A client that has never met the server or its issuer. */
function newcomer() {
  const saved = {};
  const keep = (name) => (value) => {
    saved[name] = value;
  };
  return {
    saved,
    redirectUrl: CALLBACK,
    clientMetadata: { redirect_uris: [CALLBACK], token_endpoint_auth_method: 'none' },
    clientInformation: () => saved.client,
    saveClientInformation: keep('client'),
    tokens: () => saved.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: async (url) => keep('callback')(await browse(url)),
  };
}

it.each([
  {
    revision: '2025-11-25',
    sdk: { Client, StreamableHTTPClientTransport, UnauthorizedError },
    answer: (callback) => callback.get('code'),
  },
  {
    revision: '2026-07-28',
    sdk: successor,
    options: { versionNegotiation: { mode: { pin: '2026-07-28' } } },
    answer: (callback) => callback,
  },
])(
  'a client of $revision discovers, registers, signs in with PKCE and calls a tool',
  async ({ sdk, options, answer }) => {
    const issuer = await authorizationServer();
    const standIn = await forThisTest(startStandIn({ places: onePharmacy }));
    const { publicUrl, server } = await behindProxy((DGIS_PUBLIC_URL) =>
      serve(standIn, { env: { DGIS_OAUTH_ISSUER: issuer.url, DGIS_PUBLIC_URL } }),
    );
    const authProvider = newcomer();
    const transport = () => new sdk.StreamableHTTPClientTransport(new URL(publicUrl), { authProvider });
    const client = () => new sdk.Client({ name: 'test', version: '1' }, options);

    const first = transport();
    await expect(client().connect(first)).rejects.toThrow(sdk.UnauthorizedError);
    await first.finishAuth(answer(authProvider.saved.callback));
    const signedIn = client();
    await signedIn.connect(transport());
    onTestFinished(() => signedIn.close());
    const [name, args] = CALL_TO.places;
    expect((await signedIn.callTool({ name, arguments: args })).structuredContent.total).toBe(1);

    expect(issuer.requests.map(({ pathname }) => pathname)).toEqual(
      expect.arrayContaining(['/reg', '/token']),
    );
    const { searchParams } = issuer.requests.find(({ pathname }) => pathname === '/auth');
    expect(Object.fromEntries(searchParams)).toMatchObject({
      code_challenge_method: 'S256',
      resource: publicUrl,
      scope: 'maps',
    });
    await expect
      .poll(server.lines)
      .toContainEqual(expect.objectContaining({ client: 'alice', outcome: 'ok' }));
    expect(standIn.requests.map(({ query }) => query.key)).toEqual([standIn.key]);
    expect(server.log()).not.toContain(authProvider.saved.tokens.access_token);
  },
);
