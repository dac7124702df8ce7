// Reads the command line and runs one command.
import { Client } from '@mcp-2gis/client/call';
import { loadZones } from '@mcp-2gis/client/zones';
import { didYouMean } from '@mcp-2gis/spelling';
import { placeholderWarnings, StartupError } from '@mcp-2gis/upstream/env';
import { CommanderError, InvalidArgumentError, Option, Command as Parser } from 'commander';
import type { Command, CommandContext } from './command.ts';
import { VARIABLES } from './variables.ts';

export interface Program {
  name: string;
  version: string;
  /** The first runs where none is named. */
  commands: Command[];
}

type Invocation = Pick<CommandContext, 'operands' | 'flags'> & { command: Command };

const USAGE_ERROR = 2;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** A launcher such as npx passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MS = 1000;

const COMMON_FLAGS: Command['flags'] = {
  sandbox: { help: 'Answer from built-in fictional towns; needs no key' },
  tools: { value: 'A,B', repeats: true, help: 'Serve only these tools' },
  zones: { value: 'FILE', help: 'Your own zones; each place then says which hold it' },
};

/** Resolves with the exit code. */
export async function runProgram(program: Program, args: string[]): Promise<number> {
  try {
    const invocation = readCommandLine(program, args);
    return invocation ? await runCommand(program, invocation) : 0;
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`${program.name}: ${error.message}`);
    return USAGE_ERROR;
  }
}

/** Undefined where the help or the version was printed. */
export function readCommandLine(
  { name, version, commands }: Program,
  args: string[],
): Invocation | undefined {
  const flags: Invocation['flags'] = {};
  let invocation: Invocation | undefined;
  const root = withFlags(new Parser(name), COMMON_FLAGS, flags)
    .version(version, '-v, --version', 'Show the version')
    .helpOption('-h, --help', 'Show the help, also of one command')
    .helpCommand(false)
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm: (each) => `${name} ${each.name()} ${each.usage()}`,
    })
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', `\nOptions with no command:\n${flagLines(commands[0]?.flags)}${VARIABLES}`)
    .exitOverride();
  for (const [index, command] of commands.entries()) {
    const parser = root.command(command.name, { isDefault: index === 0 }).description(command.help);
    withFlags(parser, command.flags, flags)
      .usage(command.operands.join(' ') || '[options]')
      .allowExcessArguments()
      .action(() => {
        invocation = { command, operands: parser.args, flags };
      });
  }
  // The default command would take a misspelt name for an operand, and complain of the flags first.
  const [word] = args;
  if (word && !word.startsWith('-')) requireCommand(word, commands);
  try {
    root.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new StartupError(`${error.message.replaceAll('\n', ' ')} See --help.`);
  }
  if (invocation) requireOperands(invocation, commands);
  return invocation;
}

const flagLines = (flags: Command['flags'] = {}): string =>
  Object.entries(flags)
    .map(([name, { value = '', help }]) => `  ${`--${name} ${value}`.padEnd(26)} ${help}\n`)
    .join('');

/** Each flag's values go to `given`. */
function withFlags(parser: Parser, flags: Command['flags'], given: Invocation['flags']): Parser {
  for (const [name, { value, repeats, help }] of Object.entries(flags)) {
    const keep = (text: string | undefined): void => {
      if (value && given[name] && !repeats) throw new InvalidArgumentError('It may be given only once.');
      given[name] = [...(given[name] ?? []), ...(text === undefined ? [] : [text])];
    };
    parser.addOption(new Option(value ? `--${name} <${value}>` : `--${name}`, help).argParser(keep));
  }
  return parser;
}

function requireCommand(word: string, commands: Command[]): void {
  const names = commands.map(({ name }) => name);
  if (names.includes(word)) return;
  const advice = didYouMean(word, [...names, '--sandbox', '--http', '--help', '--version']);
  throw new StartupError(`There is no command "${word}".${advice} See --help.`);
}

function requireOperands({ command, operands }: Invocation, commands: Command[]): void {
  const least = command.operands.filter((operand) => !operand.startsWith('[')).length;
  const hasTooMany = operands.length > command.operands.length;
  if (operands.length >= least && !hasTooMany) return;
  if (command === commands[0]) requireCommand(operands[0] ?? '', commands);
  const form = [command.name, ...command.operands].join(' ').replace(/[[\]]/g, '');
  throw new StartupError(
    `The command is: ${form}.${hasTooMany ? ' Quote a value that holds spaces.' : ''} See --help.`,
  );
}

async function runCommand(program: Program, { command, operands, flags }: Invocation): Promise<number> {
  const { env } = process;
  const tools = flags.tools?.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (tools?.length === 0) throw new StartupError('--tools needs at least one tool name.');
  if (flags.zones?.[0] === '') throw new StartupError('--zones takes one file.');
  const settings = {
    env,
    sandbox: flags.sandbox !== undefined,
    zones: await loadZones(env, flags.zones?.[0]),
  };
  // An HTTP server logs these itself, as JSON.
  if (!flags.http)
    for (const warning of [...placeholderWarnings(env), ...(settings.zones?.notices() ?? [])])
      console.error(`${program.name}: ${warning}`);

  const run = await command.load();
  let client: Client | undefined;
  let signal: AbortSignal | undefined;
  try {
    return await run({
      ...settings,
      program,
      operands,
      flags,
      tools,
      get signal() {
        signal ??= interruption();
        return signal;
      },
      get client() {
        client ??= new Client(settings);
        return client;
      },
    });
  } finally {
    await client?.close();
  }
}

function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
    setTimeout(() => {
      for (const name of STOP_SIGNALS) process.off(name, stop);
    }, ECHO_MS).unref();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  return controller.signal;
}
