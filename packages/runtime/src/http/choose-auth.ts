import type { Route } from '@mcp-2gis/http';
import { keyVariables } from '@mcp-2gis/upstream/config';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { ServerDefinition, ServiceOptions } from '../service.ts';
import { type Authenticate, anyone, byToken, passThrough, staticCallers } from './auth.ts';
import type { HttpSettings } from './settings.ts';
import { readTokens } from './tokens.ts';

interface Choice {
  /** For the log. */
  auth: 'oauth' | 'tokens' | 'pass-through' | 'none';
  authenticate: Authenticate;
  routes?: [path: string, Route][];
}

/** Decides who may call, from what the operator has set. `isLocal` says that only this machine can reach the port. */
export async function chooseAuth(
  definition: ServerDefinition,
  options: Pick<ServiceOptions, 'env' | 'sandbox' | 'tools'>,
  { tokensFile, oauth }: HttpSettings,
  isLocal: boolean,
): Promise<Choice> {
  const hasKey = options.sandbox || keyVariables(options.env) !== undefined;
  if (oauth || tokensFile) {
    // With no key of its own the server would have only the client's token to send to 2GIS.
    if (!hasKey) throw new StartupError('Tokens give access to a key, and DGIS_API_KEY is not set.');
    const tools = definition.tools.map(({ listing }) => listing.name);
    const callers = staticCallers(tokensFile ? readTokens(tokensFile, tools) : [], oauth !== undefined);
    if (!oauth) return { auth: 'tokens', authenticate: byToken(callers) };
    const { resourceServer } = await import('./oauth/resource-server.ts');
    return {
      auth: 'oauth',
      ...resourceServer({ ...oauth, tools: options.tools ?? tools, staticCallers: callers }),
    };
  }
  if (!hasKey) return { auth: 'pass-through', authenticate: passThrough };
  if (isLocal || options.sandbox) return { auth: 'none', authenticate: anyone };
  throw new StartupError(
    `With a key and no tokens, this server listens only on loopback: anyone who reached it could spend the key. Make a token with "${definition.name} token NAME --tokens FILE" and pass --tokens FILE, turn OAuth on with DGIS_OAUTH_ISSUER and DGIS_PUBLIC_URL, or unset the key so that each caller brings their own.`,
  );
}
