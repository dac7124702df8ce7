import { runProgram, SHELL_COMMANDS } from '@mcp-2gis/cli';
import { VERSION } from '@mcp-2gis/upstream/version';
import { serverCommands } from './commands.ts';
import { definitionOf, type ServerOptions } from './definition.ts';

/**
 * Runs this process's command line: MCP over stdio, or with `--http` over HTTP, or a command such as `call`.
 * It resolves when that is over, and sets the exit code.
 */
export async function serve(options: ServerOptions): Promise<void> {
  // The reader of stderr may go away. The server does not go with it.
  process.stderr.on('error', () => {});
  const { name, version = VERSION } = options;
  const commands = [...serverCommands(definitionOf(options)), ...SHELL_COMMANDS];
  process.exitCode = await runProgram({ name, version, commands }, process.argv.slice(2));
}
