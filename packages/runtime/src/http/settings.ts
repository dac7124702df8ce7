import { type Allowed, hostnameOf, originOf } from '@mcp-2gis/http';
import {
  type Env,
  filledText,
  list,
  requireEncodedCredentials,
  StartupError,
  wholeNumber,
} from '@mcp-2gis/upstream/env';
import { type OAuthSettings, readOAuthSettings } from './oauth/settings.ts';

export interface HttpSettings extends Allowed {
  tokensFile?: string;
  oauth?: OAuthSettings;
  maxInFlight: number;
  /** For a request's headers and body to arrive. */
  requestTimeoutMs: number;
  /** How long a stopping server still takes requests, for its load balancer to notice. */
  drainMs: number;
  redisUrl?: string;
}

function addresses(
  env: Env,
  name: string,
  example: string,
  read: (entry: string) => string | undefined,
): Set<string> {
  return new Set(
    list(env, name).map((entry) => {
      const address = entry.includes('*') ? undefined : read(entry);
      if (!address) throw new StartupError(`${name} must be a list such as ${example}, with no wildcards.`);
      return address;
    }),
  );
}

export function readHttpSettings(env: Env, tokensFlag?: string): HttpSettings {
  const redisUrl = filledText(env, 'DGIS_REDIS_URL')?.replace(/^valkey/i, 'redis');
  if (redisUrl && !(/^rediss?:\/\//i.test(redisUrl) && URL.canParse(redisUrl))) {
    throw new StartupError('DGIS_REDIS_URL must be a redis:// or rediss:// address.');
  }
  if (redisUrl) requireEncodedCredentials('DGIS_REDIS_URL', redisUrl);
  const oauth = readOAuthSettings(env);
  const allowedHosts = addresses(env, 'DGIS_ALLOWED_HOSTS', 'maps.example.com', hostnameOf);
  if (oauth) allowedHosts.add(new URL(oauth.resource).hostname);
  return {
    tokensFile: tokensFlag ?? filledText(env, 'DGIS_TOKENS_FILE'),
    oauth,
    allowedHosts,
    allowedOrigins: addresses(
      env,
      'DGIS_ALLOWED_ORIGINS',
      'https://app.example.com,vscode-file://vscode-app',
      originOf,
    ),
    maxInFlight: wholeNumber(env, 'DGIS_MAX_IN_FLIGHT', 1) ?? 512,
    requestTimeoutMs: wholeNumber(env, 'DGIS_REQUEST_TIMEOUT_MS', 1) ?? 10_000,
    drainMs: wholeNumber(env, 'DGIS_DRAIN_MS', 0) ?? 200,
    redisUrl,
  };
}
