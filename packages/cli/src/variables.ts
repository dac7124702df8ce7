import { HOSTS } from '@mcp-2gis/upstream/config';

const line = (variable: string, meaning: string): string => `  ${variable.padEnd(26)} ${meaning}`;

const hosts = Object.entries(HOSTS);
const ofHosts = [
  ...hosts.flatMap(([name, { keyVariables }]) =>
    keyVariables.slice(0, 1).map((variable) => line(variable, `A separate key for ${name}`)),
  ),
  ...hosts.map(([, { urlVariable, url }]) => line(urlVariable, `Base address; default ${url}`)),
];

/** The end of `--help`. */
export const VARIABLES: string = `
Variables:
  DGIS_API_KEY               The key, from https://platform.2gis.ru
${ofHosts.join('\n')}
  DGIS_UNITS_PER_MINUTE      Budget per key and service; 0 is off
                             Default by host: ${hosts.map(([name, host]) => `${name} ${host.unitsPerMinute}`).join(', ')}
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
