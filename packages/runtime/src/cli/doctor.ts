import type { Zones } from '@mcp-2gis/geo/zones';
import * as z from 'zod';
import { HOSTS, keyVariables, perHost, readAccount } from '../config.ts';
import type { Env } from '../env.ts';
import { redactorFor } from '../redact.ts';
import type { Service } from '../service.ts';
import { VERSION } from '../version.ts';
import { failureJson } from './call.ts';

const MAX_ZONES_SHOWN = 20;

const probeResult = z.object({
  services: z.array(z.object({ service: z.string(), status: z.string(), message: z.string().optional() })),
});
const failure = z.object({
  error: z.object({ code: z.string(), message: z.string(), next_step: z.string().optional() }),
});

/** Prints the settings in use and what the key reaches, and returns the exit code. */
export async function doctor(service: Service, env: Env, sandbox: boolean, zones?: Zones): Promise<number> {
  const { name, probe } = service.definition;
  console.log(`${name} ${VERSION}, Node ${process.versions.node}\n`);
  console.log(sandbox ? 'Using the sandbox: no key or address is read.\n' : `${describeHosts(env)}\n`);
  if (zones) console.log(`${describeZones(zones)}\n`);

  const outcome = await service.call(probe.listing.name, {});
  if (outcome.kind !== 'result') {
    const { code, message, next_step = '' } = failure.parse(JSON.parse(failureJson(outcome))).error;
    console.log(`${code}: ${message} ${next_step}`.trim());
    return 1;
  }
  const { services } = probeResult.parse(outcome.data);
  for (const { service, status, message } of services) {
    console.log(`${service.padEnd(11)} ${status}${message ? `: ${message}` : ''}`);
  }
  return services.every(({ status }) => status === 'ok') ? 0 : 1;
}

function describeHosts(env: Env): string {
  const { urls, keys } = readAccount(env);
  const variables = keyVariables(env);
  const lines = perHost((host) => {
    const url = urls[host];
    if (!url)
      return `${host.padEnd(11)} off, since ${HOSTS[host].urlVariable} is not set and another address is`;
    const key = variables ? `key from ${variables[host]}` : 'no key';
    return `${host.padEnd(11)} ${redactorFor(keys).text(url.origin + url.path)} (${key})`;
  });
  return Object.values(lines).join('\n');
}

/** The points show a file whose latitudes and longitudes are swapped. */
function describeZones({ all }: Zones): string {
  const lines = all.slice(0, MAX_ZONES_SHOWN).map((zone) => {
    const { lat, lon } = zone.center();
    return `zone        ${zone.name} (around lat=${lat},lon=${lon})`;
  });
  if (all.length > lines.length) lines.push(`and ${all.length - lines.length} more zones`);
  return lines.join('\n');
}
