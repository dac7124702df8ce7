// How a server adds a shell command of its own to the command line.
import type { Zones } from '@mcp-2gis/geo/zones';
import type { ServerDefinition } from './definition.ts';
import type { Env } from './env.ts';
import type { Service } from './service.ts';
import type { Tool } from './tool.ts';

export type { Outcome } from './call.ts';
export { StartupError } from './env.ts';
export type { CallOptions, Service } from './service.ts';

/** A server as its bin runs it. */
export interface CliDefinition extends ServerDefinition {
  /** Shell commands besides those that every server has. */
  commands?: ServerCommand[];
}

interface Flag {
  /** What `--help` calls its value, such as FILE. A flag with none is a switch. */
  value?: string;
  /** Whether it may be given several times. */
  repeats?: boolean;
  help: string;
}

/** It is plain data but for `load`, so that starting a server loads none of a command's code. */
export interface ServerCommand {
  name: string;
  /** What `--help` calls each word after the name. All are required. */
  operands: string[];
  help: string;
  /** By name, without the dashes. `--sandbox` and the other flags that set up a server go with every command. */
  flags: Record<string, Flag>;
  load(): Promise<RunCommand>;
}

/** Resolves with the exit code. A `StartupError` is printed as one message, and gives exit code 2. */
export type RunCommand = (context: CommandContext) => Promise<number>;

export interface CommandContext {
  operands: string[];
  /** The values of each flag that was given. A switch has an empty list. */
  flags: Partial<Record<string, string[]>>;
  env: Env;
  sandbox: boolean;
  /** The operator's zones, where a file of them was given. The service's tools have them too. */
  zones?: Zones;
  /** Aborted by the first Ctrl-C or SIGTERM, so that the command can save its work. A second one ends the process. */
  signal: AbortSignal;
  /** The server's service, which also has `ownTools`, whatever `--tools` says. It is closed when the command ends. */
  openService(ownTools?: Tool[]): Service;
}
