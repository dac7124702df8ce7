import { type Account, type BaseUrl, HOSTS } from '@mcp-2gis/upstream/config';
import { Ajv } from 'ajv';
import { valueAt } from '../json.ts';
import type { Api } from '../specs/load.ts';
import { addressOf, type Operation } from '../specs/operation.ts';
import { forAjv, mapShape } from '../specs/shape.ts';
import { AREA_PROBES } from './area-probes.ts';
import { DETAIL_PROBES } from './detail-probes.ts';
import { FILTER_PROBES } from './filter-probes.ts';
import { ADDRESS_FIELDS, type Answer, PROBES, type Probe, type Site } from './probes.ts';
import { RESTRICTION_PROBES } from './restriction-probes.ts';

export interface Finding {
  verdict: 'holds' | 'BROKEN' | 'could not check';
  subject: string;
  detail?: string;
}

type Keyed = Required<Account>;
type Target = { api: Api; operation: Operation };

const TIMEOUT_MS = 30_000;
const MAX_ERRORS = 5;
const REFUSALS: Record<number, string> = {
  402: 'the quota is spent',
  403: 'the key is wrong, lacks this service or has spent its quota',
};
const ajv = new Ajv({ allErrors: true, strict: false });

export const ALL_PROBES = [
  ...PROBES,
  ...AREA_PROBES,
  ...DETAIL_PROBES,
  ...FILTER_PROBES,
  ...RESTRICTION_PROBES,
];

const SITE_PROBE: Probe = {
  operation: 'geocode',
  request: ({ address }) => ({ query: { q: address, fields: ADDRESS_FIELDS } }),
};

const targetsOf = (apis: Api[]): Target[] =>
  apis.flatMap((api) => api.operations.map((operation) => ({ api, operation })));
const probesOf = ({ operation }: Target, probes = ALL_PROBES): Probe[] =>
  probes.filter((probe) => probe.operation === operation.name);

export function unitsByService(apis: Api[]): Map<string, number> {
  const units = new Map<string, number>();
  for (const target of targetsOf(apis)) {
    const service = String(target.api.source.service);
    units.set(service, (units.get(service) ?? 0) + probesOf(target, [SITE_PROBE, ...ALL_PROBES]).length);
  }
  return units;
}

/** Not through our client, whose lenient check would hide what this is looking for. */
async function send(
  url: BaseUrl,
  key: string,
  operation: Operation,
  request: ReturnType<Probe['request']>,
): Promise<Answer & { body: Buffer }> {
  const query = Object.entries({ ...request.query, key }).map(
    ([name, value]) => `${name}=${encodeURIComponent(String(value)).replace(/%2C|%3A/g, decodeURIComponent)}`,
  );
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name: string) => String(request.path?.[name]));
  const response = await fetch(`${url.origin}${url.path}${path}?${query.join('&')}`, {
    method: operation.method.toUpperCase(),
    ...(request.body && {
      body: JSON.stringify(request.body),
      headers: { 'content-type': 'application/json' },
    }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body = Buffer.from(await response.arrayBuffer());
  const json: unknown = await new Response(body).json().catch(() => undefined);
  return { status: response.status, body, json };
}

function breachesOf({ documentedReply }: Operation, { body, json }: Answer & { body: Buffer }): string[] {
  if (!documentedReply) return body.subarray(1, 4).toString() === 'PNG' ? [] : ['the reply is not a PNG'];
  if (json === undefined) return ['the reply is not JSON'];
  // We treat every enum of a reply as open.
  const check = ajv.compile(mapShape(forAjv(documentedReply), ({ enum: _, ...shape }) => shape));
  if (check(json)) return [];
  return [
    ...new Set(
      check.errors?.map(
        ({ instancePath, message }) => `${instancePath.replace(/\/\d+/g, '[]') || '/'} ${message}`,
      ),
    ),
  ];
}

/** Only statuses and field paths are reported: 2GIS's own words may quote the request, and with it the key. */
async function judge(
  { urls, keys }: Keyed,
  target: Target,
  probe: Probe,
  site: Site,
  previous?: unknown,
): Promise<Finding & { json?: unknown }> {
  const subject = `${addressOf(target.operation)}${probe.fact ? `: ${probe.fact}` : ''}`;
  // The runtime's hosts are generated from the same file.
  const host = target.api.source.host as keyof typeof urls;
  const url = urls[host];
  if (!url) return { verdict: 'could not check', subject, detail: `${HOSTS[host].urlVariable} is not set` };
  const answer = await send(url, keys[host], target.operation, probe.request(site, previous)).catch(
    (error: Error) => error,
  );
  if (answer instanceof Error) {
    return {
      verdict: 'could not check',
      subject,
      detail: `no reply (${valueAt(answer.cause, ['code']) ?? answer.name})`,
    };
  }
  const status = Number(valueAt(answer.json, ['meta', 'code']) ?? answer.status);
  const isWebPage = answer.body.subarray(0, 64).toString().trimStart().startsWith('<');
  if ([401, 402, 403, 407, 408, 429].includes(status) || status >= 500 || (isWebPage && status !== 414)) {
    const cause = isWebPage ? 'a web page' : (REFUSALS[status] ?? 'refused for now');
    return { verdict: 'could not check', subject, detail: `status ${status}, ${cause}` };
  }
  if (status === 204) return { verdict: 'could not check', subject, detail: 'there is no route to look at' };

  const absent = (probe.expects ?? []).filter((path) => valueAt(answer.json, path.split('.')) === undefined);
  const breaches =
    status === 200
      ? [...breachesOf(target.operation, answer), ...absent.map((path) => `${path} is absent`)]
      : [];
  const holds = probe.holds?.(answer, site, previous) ?? status === 200;
  if (breaches.length > 0)
    return {
      verdict: 'BROKEN',
      subject,
      detail: breaches.slice(0, MAX_ERRORS).join('; '),
      json: answer.json,
    };
  return holds
    ? { verdict: 'holds', subject, json: answer.json }
    : { verdict: 'BROKEN', subject, detail: `not so (status ${status})`, json: answer.json };
}

/** One request at a time, since a demo key has unpublished rate limits. */
export async function checkContract(apis: Api[], account: Keyed, address: string): Promise<Finding[]> {
  const targets = targetsOf(apis);
  const geocoder = targets.find((target) => probesOf(target, [SITE_PROBE]).length > 0);
  if (!geocoder) throw new Error('Could not check: the probes need the geocode operation.');
  const { json, ...lookup } = await judge(account, geocoder, SITE_PROBE, {
    address,
    id: '',
    townId: '',
    districtId: '',
    point: { lat: 0, lon: 0 },
  });
  const item = valueAt(json, ['result', 'items', 0]);
  const [lat, lon] = [Number(valueAt(item, ['point', 'lat'])), Number(valueAt(item, ['point', 'lon']))];
  if (Number.isNaN(lat + lon)) {
    const rest: Finding = { verdict: 'could not check', subject: 'Everything else' };
    return valueAt(json, ['meta', 'code']) === 404
      ? [{ ...rest, detail: `"${address}" was not located; see --address` }]
      : [lookup, rest];
  }

  const idOf = (object: unknown): string => String(valueAt(object, ['id'])).split('_')[0] ?? '';
  const areaId = (type: string): string =>
    idOf([valueAt(item, ['adm_div'])].flat().find((area) => valueAt(area, ['type']) === type));
  const site = {
    address,
    id: idOf(item),
    townId: areaId('city'),
    districtId: areaId('district'),
    point: { lat, lon },
  };
  const findings: (Finding & { json?: unknown })[] = [lookup];
  for (const target of targets) {
    const probes = probesOf(target);
    if (probes.length === 0)
      findings.push({
        verdict: 'could not check',
        subject: addressOf(target.operation),
        detail: 'it has no probe',
      });
    for (const probe of probes)
      findings.push(await judge(account, target, probe, site, findings.at(-1)?.json));
  }
  return findings;
}
