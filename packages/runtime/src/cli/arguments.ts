import { type ParseArgsConfig, parseArgs } from 'node:util';
import { didYouMean } from '@mcp-2gis/spelling';
import type { CommandContext, ServerCommand } from '../command.ts';
import { StartupError } from '../env.ts';

type Options = NonNullable<ParseArgsConfig['options']>;

/** These go with every command, a server's own included. */
const COMMON_OPTIONS = {
  sandbox: { type: 'boolean' },
  tools: { type: 'string', multiple: true },
  zones: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS = {
  ...COMMON_OPTIONS,
  http: { type: 'boolean' },
  host: { type: 'string' },
  port: { type: 'string' },
  tokens: { type: 'string' },
  'units-per-minute': { type: 'string' },
  output: { type: 'string' },
} as const;

const COMMANDS = ['tools', 'call', 'doctor', 'token'];
export const DEFAULT_PORT = 3000;

export interface ServerCommandCall extends Pick<CommandContext, 'operands' | 'flags'> {
  name: 'server';
  command: ServerCommand;
}

export type Command =
  | ServerCommandCall
  | { name: 'help' }
  | { name: 'version' }
  | { name: 'stdio' }
  | { name: 'tools' }
  | { name: 'doctor' }
  | { name: 'http'; host: string; port: number; tokensFile?: string }
  | { name: 'token'; client: string; tokensFile?: string; unitsPerMinute?: string }
  | { name: 'call'; tool: string; json: string; output?: string };

export interface Invocation {
  command: Command;
  sandbox?: boolean;
  tools?: string[];
  zonesFile?: string;
}

type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function readInvocation(args: string[], serverCommands: ServerCommand[] = []): Invocation {
  const named = serverCommands.find((command) => firstWord(args, command) === command.name);
  if (named) {
    const { values, positionals } = parse(args, { ...optionsOf(named), ...COMMON_OPTIONS });
    return invocation(values, () => readServerCommand(named, positionals.slice(1), values));
  }
  requireKnownName(args, serverCommands);
  const { values, positionals } = parse(args, OPTIONS);
  return invocation(values, () => readCommand(positionals, values));
}

function invocation(values: Parsed<typeof COMMON_OPTIONS>['values'], read: () => Command): Invocation {
  if (values.help) return { command: { name: 'help' } };
  if (values.version) return { command: { name: 'version' } };
  const tools = values.tools?.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (tools?.length === 0) throw new StartupError('--tools needs at least one tool name.');
  const [zonesFile, another] = values.zones ?? [];
  if (zonesFile === '' || another !== undefined) throw new StartupError('--zones takes one GeoJSON file.');
  return { command: read(), sandbox: values.sandbox, tools, zonesFile };
}

function optionsOf({ flags }: ServerCommand): Options {
  return Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [
      name,
      value ? { type: 'string', multiple: true } : { type: 'boolean' },
    ]),
  );
}

/** Flags may stand before a command's name, and only the command knows which of them take a value. */
function firstWord(args: string[], command: ServerCommand): string | undefined {
  return parseArgs({ args, options: { ...OPTIONS, ...optionsOf(command) }, strict: false }).positionals[0];
}

/** A misspelt command is named before its flags are, which would be unknown too. */
function requireKnownName(args: string[], serverCommands: ServerCommand[]): void {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  if (tokens.some((token) => token.kind === 'option' && ['help', 'version'].includes(token.name))) return;
  const first = tokens.find(
    (token) =>
      token.kind === 'positional' || (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)),
  );
  if (first?.kind !== 'positional' || COMMANDS.includes(first.value)) return;
  const names = [...COMMANDS, ...serverCommands.map(({ name }) => name)];
  const advice = didYouMean(first.value, [...names, '--sandbox', '--http', '--help', '--version']);
  throw new StartupError(`There is no command "${first.value}".${advice} See --help.`);
}

function parse<T extends Options>(args: string[], options: T): Parsed<T> {
  // A lenient pass comes first, because the strict one does not say which flag was meant.
  for (const token of parseArgs<ParseArgsConfig>({ args, options, strict: false, tokens: true }).tokens ??
    []) {
    if (token.kind !== 'option' || Object.hasOwn(options, token.name)) continue;
    const flag = args[token.index]?.split('=')[0] ?? token.rawName;
    const flags = Object.keys(options).map((name) => `--${name}`);
    throw new StartupError(`There is no option ${flag}.${didYouMean(flag, flags)} See --help.`);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw error instanceof Error ? new StartupError(error.message) : error;
  }
}

function readServerCommand(
  command: ServerCommand,
  operands: string[],
  values: Record<string, unknown>,
): ServerCommandCall {
  if (operands.length !== command.operands.length) {
    const form = [command.name, ...command.operands].join(' ');
    const hint = operands.length > command.operands.length ? ' Quote a value that holds spaces.' : '';
    throw new StartupError(`The command is: ${form}.${hint} See --help.`);
  }
  const flags: CommandContext['flags'] = {};
  for (const [name, { repeats }] of Object.entries(command.flags)) {
    const given = values[name];
    if (given === undefined) continue;
    const list = Array.isArray(given) ? given : [];
    if (list.length > 1 && !repeats) throw new StartupError(`--${name} may be given only once.`);
    flags[name] = list;
  }
  return { name: 'server', command, operands, flags };
}

function readCommand(
  [name, ...words]: string[],
  { http, host, port, tokens, output, 'units-per-minute': unitsPerMinute }: Parsed<typeof OPTIONS>['values'],
): Command {
  if (!http && (host ?? port) !== undefined) throw new StartupError('--host and --port need --http.');
  if (http && name !== undefined) throw new StartupError(`--http does not go with ${name}.`);
  if (output !== undefined && name !== 'call') throw new StartupError('--output goes only with call.');
  if (tokens !== undefined && !http && name !== 'token')
    throw new StartupError('--tokens goes only with --http or token.');
  if (unitsPerMinute !== undefined && name !== 'token')
    throw new StartupError(
      '--units-per-minute goes only with token. For a server, set DGIS_UNITS_PER_MINUTE.',
    );

  if (name === 'token') {
    const [client, ...rest] = words;
    if (client !== undefined && rest.length === 0)
      return { name, client, tokensFile: tokens, unitsPerMinute };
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

export function readPort(port: string | undefined): number {
  if (port === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new StartupError('--port must be a whole number from 0 to 65535.');
}
