import { parseArgs } from 'node:util';
import { didYouMean } from '@mcp-2gis/spelling';
import { StartupError } from '../env.ts';
import { hostVariables } from './host-variables.ts';

const OPTIONS = {
  sandbox: { type: 'boolean' },
  tools: { type: 'string', multiple: true },
  http: { type: 'boolean' },
  host: { type: 'string' },
  port: { type: 'string' },
  tokens: { type: 'string' },
  output: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const COMMANDS = ['tools', 'call', 'doctor', 'token'];
const DEFAULT_PORT = 3000;

export type Command =
  | { name: 'help' }
  | { name: 'version' }
  | { name: 'stdio' }
  | { name: 'tools' }
  | { name: 'doctor' }
  | { name: 'http'; host: string; port: number; tokensFile?: string }
  | { name: 'token'; client: string; tokensFile?: string }
  | { name: 'call'; tool: string; json: string; output?: string };

export interface Invocation {
  command: Command;
  sandbox?: boolean;
  tools?: string[];
}

export function usage(bin: string): string {
  return `Usage:
  ${bin}                     Serve MCP over stdio
  ${bin} --http              Serve Streamable HTTP at /mcp
  ${bin} tools               List the tools
  ${bin} call TOOL 'JSON'    Run one tool and print its result
  ${bin} doctor              Check the key against each 2GIS service
  ${bin} token NAME          Make a client token for --http, limited to --tools

Options:
  --sandbox        Answer from built-in fictional towns; needs no key
  --tools A,B      Serve only these tools
  --host HOST      With --http; default 127.0.0.1
  --port PORT      With --http; default ${DEFAULT_PORT}, or 0 for any free port
  --tokens FILE    With --http or token: the file of client tokens
  --output FILE    With call: where to save a picture
  -h, --help       Show this text
  -v, --version    Show the version

Variables:
  DGIS_API_KEY               The key, from https://platform.2gis.ru
${hostVariables()}
  DGIS_TIMEOUT_MS            Deadline of a whole call; default 30000
  DGIS_MAX_UNITS_PER_CALL    Most that a call may spend in one service; default 600
  DGIS_CHECK_COORDINATES     false skips the check for swapped coordinates
  HTTPS_PROXY, NO_PROXY, NODE_EXTRA_CA_CERTS
                             A proxy and a private CA

Variables of --http:
  DGIS_TOKENS_FILE           In place of --tokens
  DGIS_ALLOWED_HOSTS, DGIS_ALLOWED_ORIGINS
                             Names and origins besides loopback
  DGIS_REDIS_URL             Shares the rate budget between replicas
  DGIS_MAX_IN_FLIGHT         Calls at once; default 512
  DGIS_REQUEST_TIMEOUT_MS    For a request to arrive; default 10000
  DGIS_DRAIN_MS              Still serving after SIGTERM; default 200
  OTEL_EXPORTER_OTLP_ENDPOINT
                             Where to send traces`;
}

export function readInvocation(args: string[]): Invocation {
  const { values, positionals } = parse(args);
  if (values.help) return { command: { name: 'help' } };
  if (values.version) return { command: { name: 'version' } };
  const tools = values.tools?.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (tools?.length === 0) throw new StartupError('--tools needs at least one tool name.');
  return { command: readCommand(positionals, values), sandbox: values.sandbox, tools };
}

interface Flags {
  sandbox?: boolean;
  tools?: string[];
  http?: boolean;
  host?: string;
  port?: string;
  tokens?: string;
  output?: string;
  help?: boolean;
  version?: boolean;
}

function parse(args: string[]): { values: Flags; positionals: string[] } {
  // A lenient pass comes first, because the strict one does not say which flag was meant.
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || Object.hasOwn(OPTIONS, token.name)) continue;
    const flag = args[token.index]?.split('=')[0] ?? token.rawName;
    const flags = Object.keys(OPTIONS).map((name) => `--${name}`);
    throw new StartupError(`There is no option ${flag}.${didYouMean(flag, flags)} See --help.`);
  }
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw error instanceof Error ? new StartupError(error.message) : error;
  }
}

function readCommand([name, ...words]: string[], { http, host, port, tokens, output }: Flags): Command {
  if (name !== undefined && !COMMANDS.includes(name)) {
    const choices = [...COMMANDS, '--sandbox', '--http', '--help', '--version'];
    throw new StartupError(`There is no command "${name}".${didYouMean(name, choices)} See --help.`);
  }
  if (!http && (host ?? port) !== undefined) throw new StartupError('--host and --port need --http.');
  if (http && name !== undefined) throw new StartupError(`--http does not go with ${name}.`);
  if (output !== undefined && name !== 'call') throw new StartupError('--output goes only with call.');
  if (tokens !== undefined && !http && name !== 'token')
    throw new StartupError('--tokens goes only with --http or token.');

  if (name === 'token') {
    const [client, ...rest] = words;
    if (client !== undefined && rest.length === 0) return { name, client, tokensFile: tokens };
    throw new StartupError("token takes the client's name: token NAME --tokens FILE [--tools A,B].");
  }
  if (name === 'call') {
    const [tool, json = '{}', ...rest] = words;
    if (tool !== undefined && rest.length === 0) return { name, tool, json, output };
    throw new StartupError(
      "call takes a tool's name and its arguments as one quoted JSON object: call TOOL 'JSON'.",
    );
  }
  if (words.length > 0) throw new StartupError(`${name} takes no arguments.`);
  if (name === 'tools' || name === 'doctor') return { name };
  // Node takes an empty host for every interface.
  return http
    ? { name: 'http', host: host?.trim() || '127.0.0.1', port: readPort(port), tokensFile: tokens }
    : { name: 'stdio' };
}

function readPort(port: string | undefined): number {
  if (port === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new StartupError('--port must be a whole number from 0 to 65535.');
}
