import { fileURLToPath } from 'node:url';
import { Command, CommanderError, Option, type OptionValues } from 'commander';
import { SOURCES_FILE, userPath } from '../layout.ts';
import { messageOf } from '../mistakes.ts';

interface Runnable {
  /** Gives the exit code. */
  run(options: OptionValues, ...words: string[]): Promise<number>;
}

const COULD_NOT_RUN = 2;
const THIS_REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** Commands load on demand, since the generator's libraries are slow to start. */
export async function runCommand(args: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command('codegen').exitOverride().showHelpAfterError();
  const define = (usage: string, description: string, load: () => Promise<Runnable>): Command =>
    program
      .command(usage)
      .description(description)
      .addOption(
        new Option('--root <dir>', 'Another copy of the repository')
          .argParser(userPath)
          .default(THIS_REPOSITORY),
      )
      .action(async function () {
        exitCode = await (await load()).run(this.opts(), ...this.args);
      });
  const defineReport: typeof define = (...definition) =>
    define(...definition)
      .option('--json', 'Print JSON')
      .option('--markdown', 'Print Markdown');

  define('generate', 'Generates code and reference pages from specs/.', () => import('./generate.ts')).option(
    '--check',
    'Write nothing, and fail if a generated file is stale, missing or orphaned',
  );
  defineReport(
    'diff <old> <new>',
    'Compares two OpenAPI documents by meaning. Exits with 0 for no change or wording alone, 1 for changes, 2 for unreadable input.',
    () => import('./diff.ts'),
  );
  defineReport(
    'drift',
    'Compares each spec with its upstream. Exits with 0 for no drift, 1 for drift, 2 if a spec could not be checked.',
    () => import('./drift.ts'),
  )
    .option('--upstream <dir>', `Holds API/openapi.yaml or .json; by default "upstream" in ${SOURCES_FILE}`)
    .option('--api <name>', 'Only this spec')
    .option('--drift-first', 'Exit with 1 when one spec has drifted and another could not be checked');
  defineReport(
    'notes',
    'Shows the release notes dated after each spec\'s "checked". Exits with 0 for nothing new, 1 for news, 2 if a page was not read.',
    () => import('./notes.ts'),
  );
  define(
    'import <api> <file-or-url>',
    'Replaces or adds a spec. Exits with 0 if it did, 1 if the tools do not fit it, 2 for unreadable input. Only 0 changes files.',
    () => import('./import.ts'),
  )
    .option('--accept-removed', 'Import although the spec has lost a field that a tool still reads')
    .option('--host <name>', `Add a new API, served by this one of the hosts in ${SOURCES_FILE}`)
    .option('--service <name>', 'What 2GIS bills the new API under, where that is not its name')
    .option('--operations <list>', 'Our names for its operations, as "name=GET /path, …", if it has several');
  define(
    'live',
    "Checks 2GIS's real replies, with the server's variables. Exits with 0 if all holds, 1 if not, 2 if it could not check.",
    () => import('./live.ts'),
  )
    .option(
      '--address <address>',
      'A real house to probe around, as "TOWN, STREET, NUMBER"; by default in Moscow',
    )
    .option('--sandbox', 'Check the sandbox in place of 2GIS');

  try {
    // pnpm passes on the "--" that npm needs.
    await program.parseAsync(
      args.filter((arg) => arg !== '--'),
      { from: 'user' },
    );
    return exitCode;
  } catch (error) {
    // Never 1, which means that a check ran and found something.
    if (error instanceof CommanderError) return error.exitCode && COULD_NOT_RUN;
    console.error(messageOf(error));
    return COULD_NOT_RUN;
  }
}
