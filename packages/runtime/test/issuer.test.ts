import { errors, exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterEach, expect, test, vi } from 'vitest';
import { Issuer } from '../src/http/oauth/issuer.ts';

// Only names: the issuer's documents come from a function.
const ADDRESS = 'https://auth.test';
const AUDIENCE = 'https://maps.test/mcp';
const FIVE_MINUTES = 5 * 60_000;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a key outlasts any outage of its issuer, and ends within five minutes of being withdrawn', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  const token = await new SignJWT({ iss: ADDRESS, aud: AUDIENCE, sub: 'alice' })
    .setProtectedHeader({ alg: 'ES256' })
    .setExpirationTime('1h')
    .sign(privateKey);
  let keys: object[] | undefined = [await exportJWK(publicKey)];
  const issuer = new Issuer(ADDRESS, async (url) => {
    if (!keys) throw new Error('The issuer is down.');
    return url.endsWith('/keys') ? { keys } : { issuer: ADDRESS, jwks_uri: `${ADDRESS}/keys` };
  });
  await issuer.name();

  keys = undefined;
  await vi.advanceTimersByTimeAsync(3 * FIVE_MINUTES);
  expect(await issuer.verify(token, [AUDIENCE])).toMatchObject({ sub: 'alice' });

  keys = [];
  await vi.advanceTimersByTimeAsync(FIVE_MINUTES);
  await expect(issuer.verify(token, [AUDIENCE])).rejects.toThrow(errors.JWKSNoMatchingKey);
});
