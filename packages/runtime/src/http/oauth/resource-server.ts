// OAuth as a resource server only, by the MCP authorization spec: the operator's issuer does all the signing in.

import type { Route } from '@mcp-2gis/http';
import { HttpError, sendJson } from '@mcp-2gis/http';
import { StartupError } from '@mcp-2gis/upstream/env';
import { jsonReader } from '@mcp-2gis/upstream/json-reader';
import { errors, type JWTPayload } from 'jose';
import { messagesIn } from '../../mcp/json-rpc.ts';
import { type Access, type Authenticate, bearerOf, type StaticCallers } from '../auth.ts';
import { Issuer } from './issuer.ts';
import { type OAuthSettings, withoutEndSlash } from './settings.ts';

const METADATA_PATH = '/.well-known/oauth-protected-resource';
const ALL_TOOLS = 'maps';
const SUBJECT_PREFIX = 'oauth:';

const scopeOf = (tool: string): string => `${ALL_TOOLS}:${tool}`;

/** Okta and Microsoft Entra put them in `scp`, as a list or as text. */
const scopesIn = ({ scope, scp }: JWTPayload): Set<string> =>
  new Set([scope, scp].flat().flatMap((each) => (typeof each === 'string' ? each.split(' ') : [])));

/** In our own words, since jose's may quote the token. */
function problemOf(error: unknown, resource: string): string {
  if (error instanceof errors.JWTExpired) return 'The token has expired.';
  if (!(error instanceof errors.JWTClaimValidationFailed))
    return "The token is not a JWT signed by this server's issuer.";
  if (error.claim === 'aud') return `The token is not for this server: its aud claim must hold ${resource}.`;
  return `The token's ${error.claim} claim is missing or wrong.`;
}

interface Parts extends OAuthSettings {
  /** The names of the served tools. */
  tools: string[];
  /** They keep working beside OAuth. */
  staticCallers: StaticCallers;
}

export function resourceServer({ resource, tools, staticCallers, ...parts }: Parts): {
  authenticate: Authenticate;
  routes: [path: string, Route][];
} {
  if (staticCallers.names.some((name) => name.startsWith(SUBJECT_PREFIX))) {
    throw new StartupError(`With OAuth on, no name in the tokens file may start with "${SUBJECT_PREFIX}".`);
  }
  const issuer = new Issuer(parts.issuer, jsonReader(parts.proxy));
  const { origin, pathname } = new URL(resource);
  const metadataPath = METADATA_PATH + withoutEndSlash(pathname);

  function challenge(status: number, message: string, scope: string, error?: string): HttpError {
    const cause = error ? `error="${error}", error_description="${message}", ` : '';
    return new HttpError(status, message, {
      'www-authenticate': `Bearer ${cause}resource_metadata="${origin}${metadataPath}", scope="${scope}"`,
    });
  }
  const invalid = (problem: string): HttpError => challenge(401, problem, ALL_TOOLS, 'invalid_token');
  const lacking = (scope: string): HttpError =>
    challenge(403, `The token needs the scope ${scope}.`, scope, 'insufficient_scope');

  /** Callers share units and slots by name, so a subject never has the name of a static token. */
  const nameOf = (subject: string): string =>
    staticCallers.names.includes(subject) || subject.startsWith(SUBJECT_PREFIX)
      ? SUBJECT_PREFIX + subject
      : subject;

  function accessOf(claims: JWTPayload): Access {
    if (typeof claims.sub !== 'string' || !claims.sub)
      throw invalid("The token's sub claim is missing or wrong.");
    const caller = { name: nameOf(claims.sub), sharesKey: true };
    const scopes = scopesIn(claims);
    if (scopes.has(ALL_TOOLS)) return { caller };
    const allowlist = new Set(tools.filter((tool) => scopes.has(scopeOf(tool))));
    if (allowlist.size === 0) throw lacking(ALL_TOOLS);
    return {
      caller: { ...caller, allowlist },
      authorize(body) {
        const called = messagesIn(body).map(({ method, params }) => method === 'tools/call' && params?.name);
        const missing = tools.filter((tool) => called.includes(tool) && !allowlist.has(tool));
        if (missing.length > 0) throw lacking(missing.map(scopeOf).join(' '));
      },
    };
  }

  const authenticate: Authenticate = async (headers) => {
    const token = bearerOf(headers);
    if (!token)
      throw challenge(401, 'Sign in with OAuth, and send the token as Authorization: Bearer.', ALL_TOOLS);
    const caller = staticCallers.find(token);
    if (caller) return { caller };
    const claims = await issuer.verify(token, [resource, `${resource}/`]).catch((error: unknown) => {
      throw error instanceof HttpError ? error : invalid(problemOf(error, resource));
    });
    return accessOf(claims);
  };

  const metadata: Route = {
    serve: async (_, response) =>
      sendJson(response, 200, {
        resource,
        authorization_servers: [await issuer.name()],
        // The spec asks for the least that makes the server useful, and some clients request all that are listed.
        scopes_supported: [ALL_TOOLS],
        bearer_methods_supported: ['header'],
      }),
  };
  // Clients that get no pointer try the resource's own path, then the root.
  return {
    authenticate,
    routes: [
      [metadataPath, metadata],
      [METADATA_PATH, metadata],
    ],
  };
}
