import type { Zones } from '@mcp-2gis/geo/zones';
import type { CliDefinition } from '../command.ts';
import { placeholderWarnings, StartupError } from '../env.ts';
import { isFailure } from '../failures.ts';
import { Cancelled } from '../lifetime.ts';
import { serveStdio } from '../mcp/stdio.ts';
import { Service, UnknownTool } from '../service.ts';
import { VERSION } from '../version.ts';
import { loadZones, serverWithZones } from '../zones/serving.ts';
import { type Command, readInvocation } from './arguments.ts';

const USAGE_ERROR = 2;

/** Runs a server's command line in this process, and sets the exit code. */
export async function runCli(definition: CliDefinition): Promise<void> {
  // The reader of stderr may go away. The server does not go with it.
  process.stderr.on('error', () => {});
  process.on('unhandledRejection', (reason) => {
    // A handler that fails on one request may never await the others. That must not end the server.
    if (!(isFailure(reason) || reason instanceof Cancelled)) throw reason;
  });
  try {
    const {
      command,
      sandbox = false,
      tools,
      zonesFile,
    } = readInvocation(process.argv.slice(2), definition.commands);
    if (command.name === 'help') return console.log((await import('./usage.ts')).usage(definition));
    if (command.name === 'version') return console.log(VERSION);
    if (command.name === 'token')
      return (await import('./token.ts')).makeToken(definition, command, tools, process.env);
    const zones = await loadZones(process.env, zonesFile);
    const server = serverWithZones(definition, zones);
    if (command.name === 'http') {
      const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
      const { serveHttp } = await import('../http/serve.ts');
      return await serveHttp(server, { ...command, env: process.env, sandbox, tools }, signalled);
    }
    for (const warning of placeholderWarnings(process.env)) console.error(`${definition.name}: ${warning}`);
    if (command.name === 'server') {
      const { runServerCommand } = await import('./server-command.ts');
      process.exitCode = await runServerCommand(
        definition,
        command,
        { env: process.env, sandbox, tools },
        zones,
      );
      return;
    }
    const allowed = command.name === 'doctor' && tools ? [...tools, definition.probe.listing.name] : tools;
    const service = new Service(server, { env: process.env, sandbox, tools: allowed });
    process.exitCode = await run(command, service, sandbox, zones).finally(() => service.close());
  } catch (error) {
    if (!(error instanceof StartupError || error instanceof UnknownTool)) throw error;
    console.error(`${definition.name}: ${error.message}`);
    process.exitCode = USAGE_ERROR;
  }
}

async function run(
  command: Exclude<Command, { name: 'help' | 'version' | 'http' | 'token' | 'server' }>,
  service: Service,
  sandbox: boolean,
  zones: Zones | undefined,
): Promise<number> {
  switch (command.name) {
    case 'stdio':
      await serveStdio(service);
      return 0;
    case 'tools':
      console.log(describeTools(service));
      return 0;
    case 'call':
      return (await import('./call.ts')).callTool(service, command.tool, command.json, command.output);
    case 'doctor':
      return (await import('./doctor.ts')).doctor(service, process.env, sandbox, zones);
  }
}

function describeTools(service: Service): string {
  const entries = service
    .listTools()
    .map(({ name, description, inputSchema: { properties = {}, required } }) => {
      const inputs = Object.keys(properties).map((input) =>
        required?.includes(input) ? input : `${input}?`,
      );
      return `${name}(${inputs.join(', ')})\n  ${description}`;
    });
  return entries.join('\n\n');
}
