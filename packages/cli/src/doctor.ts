import authProbe from '@mcp-2gis/client/methods/auth-probe';
import type { Zones } from '@mcp-2gis/geo/zones';
import { HOSTS, keyVariables, perHost, readAccount } from '@mcp-2gis/upstream/config';
import type { Env } from '@mcp-2gis/upstream/env';
import { redactorFor } from '@mcp-2gis/upstream/redact';
import type { CommandContext } from './command.ts';
import { describeFailure } from './terminal.ts';

const MAX_ZONES_SHOWN = 20;

/** Prints the settings in use and what the key reaches, and returns the exit code. */
export async function runDoctor({ program, client, env, sandbox, zones }: CommandContext): Promise<number> {
  console.log(`${program.name} ${program.version}, Node ${process.versions.node}\n`);
  console.log(sandbox ? 'Using the sandbox: no key or address is read.\n' : `${describeHosts(env)}\n`);
  if (zones) console.log(`${describeZones(zones)}\n`);

  const outcome = await client.run((call) => authProbe.answer(call, {}));
  if (outcome.kind !== 'result') {
    console.log(describeFailure(outcome));
    return 1;
  }
  const { services } = outcome.data;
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
function describeZones({ all, leftOut }: Zones): string {
  const lines = all.slice(0, MAX_ZONES_SHOWN).map((zone) => {
    const { lat, lon } = zone.center();
    return `zone        ${zone.name} (around lat=${lat},lon=${lon})`;
  });
  if (all.length > lines.length) lines.push(`and ${all.length - lines.length} more zones`);
  return lines.concat(leftOut.map(({ text }) => `left out    ${text}`)).join('\n');
}
