import type { IncomingHttpHeaders } from 'node:http';
import { HttpError } from '@mcp-2gis/http';
import { perHost } from '@mcp-2gis/upstream/config';
import { isPlaceholder } from '@mcp-2gis/upstream/env';
import type { Caller } from '../run-tool.ts';
import { callerOf, hashOf, type Token } from './tokens.ts';

export interface Access {
  caller: Caller;
  /** Throws a 403 where a request's body asks for more than the caller was granted. */
  authorize?(body: unknown): void;
}

/** Says who is asking, or throws a 401. */
export type Authenticate = (headers: IncomingHttpHeaders) => Promise<Access>;

const CHALLENGE = { 'www-authenticate': 'Bearer realm="mcp-2gis"' };
const CREDENTIAL = /^[!-~]{1,256}$/;

export const bearerOf = ({ authorization }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(.*)$/i.exec(authorization ?? '')?.[1];

/** The server has no key, and each request brings its own. One with none can still list the tools. */
export const passThrough: Authenticate = async (headers) => {
  // The 2GIS header wins, since a gateway in front may use Authorization for itself.
  const given = [headers['x-2gis-api-key']?.toString(), bearerOf(headers)];
  const key = given.find((each) => each && !isPlaceholder(each));
  if (key === undefined) return { caller: { bringsKey: true } };
  if (!CREDENTIAL.test(key)) {
    throw new HttpError(
      401,
      'The 2GIS key must be up to 256 printable characters, with no spaces.',
      CHALLENGE,
    );
  }
  return { caller: { bringsKey: true, keys: perHost(() => key) } };
};

/** The callers of the tokens file. */
export interface StaticCallers {
  names: string[];
  find(token: string): Caller | undefined;
}

/** `hasOthers` says that callers with no static token spend the same key. */
export function staticCallers(tokens: Token[], hasOthers: boolean): StaticCallers {
  const sharesKey = hasOthers || tokens.length > 1;
  const callers = new Map(tokens.map((token) => [token.sha256, callerOf(token, sharesKey)]));
  return { names: tokens.map(({ name }) => name), find: (token) => callers.get(hashOf(token)) };
}

export function byToken(callers: StaticCallers): Authenticate {
  return async (headers) => {
    const caller = callers.find(bearerOf(headers) ?? '');
    if (caller) return { caller };
    throw new HttpError(401, "Send a token from this server's operator as Authorization: Bearer.", CHALLENGE);
  };
}

/** For a server that only this machine can reach, or that has no real key. */
export const anyone: Authenticate = async () => ({ caller: {} });
