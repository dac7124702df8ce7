import type { Zones } from '@mcp-2gis/geo/zones';
import type { ServerDefinition } from '../definition.ts';
import { Service, type ServiceOptions } from '../service.ts';
import { serverWithZones } from '../zones/serving.ts';
import type { ServerCommandCall } from './arguments.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** A launcher such as npx passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MS = 1000;

/** Runs one of a server's own commands, and returns its exit code. */
export async function runServerCommand(
  definition: ServerDefinition,
  { command, operands, flags }: ServerCommandCall,
  options: ServiceOptions,
  zones?: Zones,
): Promise<number> {
  const run = await command.load();
  const services: Service[] = [];
  try {
    return await run({
      operands,
      flags,
      env: options.env,
      sandbox: options.sandbox === true,
      zones,
      signal: interruption(),
      openService(ownTools = []) {
        const service = new Service(
          serverWithZones({ ...definition, tools: [...definition.tools, ...ownTools] }, zones),
          { ...options, tools: options.tools?.concat(ownTools.map(({ listing }) => listing.name)) },
        );
        services.push(service);
        return service;
      },
    });
  } finally {
    await Promise.all(services.map((service) => service.close()));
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
