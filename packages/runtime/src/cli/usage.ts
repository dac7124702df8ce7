import type { CliDefinition, ServerCommand } from '../command.ts';
import { DEFAULT_PORT } from './arguments.ts';
import { hostVariables } from './host-variables.ts';

function synopsis(bin: string, { name, operands, help }: ServerCommand): string {
  return `  ${bin} ${[name, ...operands].join(' ').padEnd(19)} ${help}`;
}

function optionsOf({ name, flags }: ServerCommand): string {
  const lines = Object.entries(flags).map(
    ([flag, { value = '', help }]) => `  ${`--${flag} ${value}`.padEnd(26)} ${help}\n`,
  );
  return lines.length > 0 ? `Options of ${name}:\n${lines.join('')}\n` : '';
}

export function usage({ name: bin, commands = [] }: CliDefinition): string {
  return `Usage:
  ${bin}                     Serve MCP over stdio
  ${bin} --http              Serve Streamable HTTP at /mcp
  ${bin} tools               List the tools
  ${bin} call TOOL 'JSON'    Run one tool and print its result
  ${bin} doctor              Check the key against each 2GIS service
  ${bin} token NAME          Make a client token for --http, limited to --tools
${commands.map((command) => `${synopsis(bin, command)}\n`).join('')}
Options:
  --sandbox        Answer from built-in fictional towns; needs no key
  --tools A,B      Serve only these tools
  --zones FILE     Your own zones, as GeoJSON; each place then says which hold it
  --host HOST      With --http; default 127.0.0.1
  --port PORT      With --http; default ${DEFAULT_PORT}, or 0 for any free port
  --tokens FILE    With --http or token: the file of client tokens
  --units-per-minute N
                   With token: the most that it may spend in each service
  --output FILE    With call: where to save a picture
  -h, --help       Show this text
  -v, --version    Show the version

${commands.map(optionsOf).join('')}Variables:
  DGIS_API_KEY               The key, from https://platform.2gis.ru
${hostVariables()}
  DGIS_TIMEOUT_MS            Deadline of a whole call; default 30000
  DGIS_MAX_UNITS_PER_CALL    Most that a call may spend in one service; default 600
  DGIS_CHECK_COORDINATES     false skips the check for swapped coordinates
  DGIS_ZONES_FILE            In place of --zones
  DGIS_FAULTS_AS_RESULTS     true sends outages as tool results, not JSON-RPC errors
  HTTPS_PROXY, NO_PROXY, NODE_EXTRA_CA_CERTS
                             A proxy and a private CA

Variables of --http:
  DGIS_TOKENS_FILE           In place of --tokens
  DGIS_OAUTH_ISSUER, DGIS_PUBLIC_URL
                             Turn OAuth on: your issuer, and /mcp as clients see it
  DGIS_ALLOWED_HOSTS, DGIS_ALLOWED_ORIGINS
                             Names and origins besides loopback
  DGIS_REDIS_URL             Shares the rate budget between replicas
  DGIS_MAX_IN_FLIGHT         Calls at once; default 512
  DGIS_REQUEST_TIMEOUT_MS    For a request to arrive; default 10000
  DGIS_DRAIN_MS              Still serving after SIGTERM; default 200
  OTEL_EXPORTER_OTLP_ENDPOINT
                             Where to send traces`;
}
