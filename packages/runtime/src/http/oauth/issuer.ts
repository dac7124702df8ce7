import { HttpError } from '@mcp-2gis/http';
import type { ReadJson } from '@mcp-2gis/upstream/json-reader';
import { createLocalJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { log } from '../../telemetry/log.ts';
import { discover } from './discovery.ts';

/** How long a key that the issuer has withdrawn may still be taken. */
const REFRESH_MS = 5 * 60_000;
/** Tokens with made-up keys must not become a flood of requests to the issuer. */
const COOLDOWN_SECONDS = 5;
/** The issuer's clock may be a little ahead of ours. */
const CLOCK_TOLERANCE_SECONDS = 10;

/**
 * The operator's authorization server, and its signing keys as last read. jose's own remote key set would forget
 * them while the issuer is down.
 */
export class Issuer {
  #name: string;
  #keys: JWTVerifyGetKey = createLocalJWKSet({ keys: [] });
  readonly #firstReading: Promise<boolean>;
  /** Resolves to whether the latest look for a new key reached the issuer. */
  #look: Promise<boolean> | undefined;
  #nextLookAt = 0;

  constructor(
    readonly address: string,
    readonly readJson: ReadJson,
  ) {
    this.#name = address;
    this.#firstReading = this.#read();
    setInterval(() => void this.#read(), REFRESH_MS).unref();
  }

  /** Clients compare it letter for letter with what the issuer says of itself. */
  async name(): Promise<string> {
    await this.#firstReading;
    return this.#name;
  }

  /** Throws one of jose's errors for a bad token, and a 503 where it cannot be checked. */
  async verify(token: string, audience: string[]): Promise<JWTPayload> {
    const { payload } = await jwtVerify(token, this.#keyFor, {
      audience,
      requiredClaims: ['exp'],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    // Checked here because the name is known only once the keys are.
    if (payload.iss !== this.#name)
      throw new errors.JWTClaimValidationFailed('Foreign issuer', payload, 'iss');
    // The tolerance is for a token's start. A client can always renew one that has ended.
    if (Number(payload.exp) * 1000 <= Date.now()) throw new errors.JWTExpired('Expired', payload, 'exp');
    return payload;
  }

  readonly #keyFor: JWTVerifyGetKey = async (header, token) => {
    await this.#firstReading;
    try {
      return await this.#keys(header, token);
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
    }
    // The issuer may have begun to sign with a new key.
    if (performance.now() >= this.#nextLookAt) {
      this.#nextLookAt = performance.now() + COOLDOWN_SECONDS * 1000;
      this.#look = this.#read();
    }
    if (await this.#look) return this.#keys(header, token);
    // A 401 would make the client throw away a token that may be good.
    throw new HttpError(503, 'The token cannot be checked now: the keys of its issuer cannot be read.', {
      'retry-after': String(COOLDOWN_SECONDS),
    });
  };

  async #read(): Promise<boolean> {
    try {
      const { name, keySet } = await discover(this.address, this.readJson);
      [this.#name, this.#keys] = [name, createLocalJWKSet(keySet)];
      return true;
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      log('warn', 'The keys of the OAuth issuer cannot be read', { reason: message || code });
      return false;
    }
  }
}
