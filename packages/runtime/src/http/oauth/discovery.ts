// Reads the issuer's public documents. Nothing that a client sent has any say in where these requests go.

import { webAddress } from '@mcp-2gis/http';
import type { ReadJson } from '@mcp-2gis/upstream/json-reader';
import * as z from 'zod';
import { isSecure, withoutEndSlash } from './settings.ts';

const TIMEOUT_MS = 5000;
const metadataSchema = z.object({ issuer: z.string(), jwks_uri: z.string() });
const keySetSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });

export interface IssuerDocuments {
  /** As the issuer spells itself, with or without a last slash. */
  name: string;
  keySet: z.infer<typeof keySetSchema>;
}

/** In the order that the MCP authorization spec gives. */
function metadataUrls(issuer: string): Set<string> {
  const { origin, pathname } = new URL(issuer);
  const path = withoutEndSlash(pathname);
  return new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
}

/** Throws an error whose message tells the operator what is wrong. */
export async function discover(issuer: string, readJson: ReadJson): Promise<IssuerDocuments> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let problem = 'It publishes no metadata with a jwks_uri.';
  for (const url of metadataUrls(issuer)) {
    const metadata = metadataSchema.safeParse(await readJson(url, signal)).data;
    if (!metadata) continue;
    if (withoutEndSlash(webAddress(metadata.issuer)?.href ?? '') !== withoutEndSlash(new URL(issuer).href)) {
      problem = `It calls itself ${metadata.issuer}, which is not DGIS_OAUTH_ISSUER.`;
      continue;
    }
    const keysUrl = webAddress(metadata.jwks_uri);
    if (!keysUrl || !isSecure(keysUrl)) throw new Error('Its jwks_uri is not an https:// address.');
    const keySet = keySetSchema.safeParse(await readJson(keysUrl.href, signal)).data;
    if (!keySet) throw new Error('Its jwks_uri gives no keys.');
    return { name: metadata.issuer, keySet };
  }
  throw new Error(problem);
}
