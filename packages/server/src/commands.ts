// The commands that concern a server's tools. Loaded when it starts, so the code of the rarer ones is imported late.
import type { Command, CommandContext } from '@mcp-2gis/cli/command';
import { type ServerDefinition, Service } from '@mcp-2gis/runtime';
import { serveStdio } from '@mcp-2gis/runtime/stdio';
import { StartupError } from '@mcp-2gis/upstream/env';

const DEFAULT_PORT = '3000';
const TOKENS_FLAG = { value: 'FILE', help: 'The file of client tokens' };

/** The first is what runs by default. */
export function serverCommands(definition: ServerDefinition): Command[] {
  async function withService(
    context: CommandContext,
    use: (service: Service) => Promise<number>,
  ): Promise<number> {
    const { env, sandbox, tools, zones } = context;
    const service = new Service(definition, { env, sandbox, tools, zones });
    return use(service).finally(() => service.close());
  }

  async function serveMcp(context: CommandContext): Promise<number> {
    const { env, sandbox, tools, zones, flags } = context;
    if (!flags.http) {
      if (flags.host ?? flags.port ?? flags.tokens)
        throw new StartupError('--host, --port and --tokens need --http.');
      return withService(context, (service) => serveStdio(service).then(() => 0));
    }
    const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    // Node takes an empty host for every interface.
    const address = { host: flags.host?.[0]?.trim() || '127.0.0.1', port: flags.port?.[0] ?? DEFAULT_PORT };
    const { serveHttp } = await import('@mcp-2gis/runtime/http');
    await serveHttp(
      definition,
      { env, sandbox, tools, zones, ...address, tokensFile: flags.tokens?.[0] },
      signalled,
    );
    return 0;
  }

  return [
    {
      name: 'serve',
      operands: [],
      help: 'Serve MCP over stdio, or with --http at /mcp. This is the default',
      flags: {
        http: { help: 'Serve Streamable HTTP at /mcp' },
        host: { value: 'HOST', help: 'With --http; default 127.0.0.1' },
        port: { value: 'PORT', help: `With --http; default ${DEFAULT_PORT}, or 0 for any free port` },
        tokens: TOKENS_FLAG,
      },
      load: async () => serveMcp,
    },
    {
      name: 'tools',
      operands: [],
      help: 'List the tools',
      flags: {},
      load: async () => (context) =>
        withService(context, async (service) => (await import('./call.ts')).listTools(service)),
    },
    {
      name: 'call',
      operands: ['TOOL', "['JSON']"],
      help: 'Run one tool and print its result',
      flags: {
        output: { value: 'FILE', help: 'Where to save the rows (.csv, .tsv, .xlsx, .geojson) or a picture' },
      },
      load: async () => (context) =>
        withService(context, async (service) => (await import('./call.ts')).callTool(service, context)),
    },
    {
      name: 'token',
      operands: ['NAME'],
      help: 'Make a client token for --http, limited to --tools',
      flags: {
        tokens: TOKENS_FLAG,
        'units-per-minute': { value: 'N', help: 'The most that the token may spend in each service' },
      },
      load: async () => async (context) => (await import('./token.ts')).makeToken(definition, context),
    },
  ];
}
