import { isLoopback, webAddress } from '@mcp-2gis/http';
import { type ProxySettings, readProxy } from '@mcp-2gis/upstream/config';
import { type Env, filledText, StartupError } from '@mcp-2gis/upstream/env';

export interface OAuthSettings {
  issuer: string;
  /** The `/mcp` address as clients see it, in MCP's canonical form. It is the tokens' audience. */
  resource: string;
  /** For requests to the issuer. */
  proxy?: ProxySettings;
}

export const withoutEndSlash = (address: string): string => address.replace(/\/$/, '');

/** Tokens and signing keys must not cross a network in the clear. */
export const isSecure = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || isLoopback(hostname);

function secureAddress(name: string, value: string, example: string): URL {
  const url = webAddress(value);
  if (url && isSecure(url) && url.href === url.origin + url.pathname) return url;
  throw new StartupError(
    `${name} must be an https:// address such as ${example}, with no user name, query or fragment. Plain http is taken only on loopback.`,
  );
}

export function readOAuthSettings(env: Env): OAuthSettings | undefined {
  const [issuer, publicUrl] = [filledText(env, 'DGIS_OAUTH_ISSUER'), filledText(env, 'DGIS_PUBLIC_URL')];
  if (!issuer && !publicUrl) return undefined;
  if (!issuer || !publicUrl) {
    throw new StartupError('OAuth needs both DGIS_OAUTH_ISSUER and DGIS_PUBLIC_URL, and only one is set.');
  }
  secureAddress('DGIS_OAUTH_ISSUER', issuer, 'https://auth.example.com');
  const { href } = secureAddress('DGIS_PUBLIC_URL', publicUrl, 'https://maps.example.com/mcp');
  return { issuer, resource: withoutEndSlash(href), proxy: readProxy(env) };
}
