import type { Client } from '@mcp-2gis/client/call';
import type { Zones } from '@mcp-2gis/geo/zones';
import type { Env } from '@mcp-2gis/upstream/env';

interface Flag {
  /** What `--help` calls its value, such as FILE. A flag with none is a switch. */
  value?: string;
  /** Whether it may be given several times. */
  repeats?: boolean;
  help: string;
}

/** It is plain data but for `load`, so that starting a server loads none of a command's code. */
export interface Command {
  name: string;
  /** What `--help` calls each word after the name. One in brackets may be left out. */
  operands: string[];
  help: string;
  /** By name, without the dashes. `--sandbox`, `--tools` and `--zones` go with every command. */
  flags: Record<string, Flag>;
  load(): Promise<RunCommand>;
}

/** Resolves with the exit code. A `StartupError` is printed as one message, and gives exit code 2. */
export type RunCommand = (context: CommandContext) => Promise<number>;

export type Flags = Partial<Record<string, string[]>>;

export interface CommandContext {
  /** The name and version of the program, such as `mcp-2gis 0.1.0`. */
  program: { name: string; version: string };
  operands: string[];
  /** The values of each flag that was given. A switch has an empty list. */
  flags: Flags;
  env: Env;
  sandbox: boolean;
  /** The names that `--tools` gave. */
  tools?: string[];
  /** The operator's zones, where a file of them was given. The client has them too. */
  zones?: Zones;
  /**
   * Aborted by the first Ctrl-C or SIGTERM after it was first read, so that the command can save its work. A second
   * one ends the process.
   */
  readonly signal: AbortSignal;
  /** Made when first read, and closed when the command ends. */
  readonly client: Client;
}
