// Permits open zones of a town to trucks. 2GIS lists the permits by name, and its zones only by id.
import { arg, attempt, Fault, Refusal, words } from '@mcp-2gis/upstream/failures';
import type { ApiContext, CallContext } from '../../context.ts';
import { shorten } from '../../places/place.ts';
import type { RoadRoute, RouteSummary } from '../route.ts';

export interface Permit {
  id: number;
  name: string;
  /** In every language that 2GIS gives. */
  names: string[];
  zones: number[];
}

/** Asks 2GIS once for a call, and only if the list is needed. */
export type PermitList = () => Promise<Permit[]>;

export function permitListOf({ api }: ApiContext<'listTruckPasses'>): PermitList {
  let list: Promise<Permit[]> | undefined;
  async function fetchList(): Promise<Permit[]> {
    const reply = await api.listTruckPasses({});
    if (!reply) throw new Fault('upstream_malformed', '2GIS sent no list of truck permits.');
    return reply.map(({ id, names, pass_zone_ids: zones }) => {
      const all = names.flatMap(({ name }) => shorten(name) ?? []);
      return { id, name: all[0] ?? `permit ${id}`, names: all, zones };
    });
  }
  return () => (list ??= fetchList());
}

const IN_RUSSIAN: Record<string, string> = {
  day: 'дневной',
  день: 'дневной',
  night: 'ночной',
  ночь: 'ночной',
};
const FILLER = /^(пропуск\p{L}*|permits?|pass|в|на)$/u;
/** Of a Russian word in another case, as in `дневного пропуска в Москву`. */
const ENDING = /(?<=\p{L}{3})(ого|ому|ы[йемх]|ой|ая|ую|[аеуы])$/u;

const stemsOf = (name: string): string[] =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLER.test(word))
    .map((word) => (Object.hasOwn(IN_RUSSIAN, word) ? String(IN_RUSSIAN[word]) : word).replace(ENDING, ''));

/** The permit whose name has all of the words, in any order. A doubtful one is refused, since a guess earns a fine. */
export function permitNamed(list: readonly Permit[], name: string, index: number): Permit {
  const asked = stemsOf(name);
  const fitting = (fits: (stems: string[]) => boolean): Permit[] =>
    list.filter(({ names }) =>
      names.map(stemsOf).some((own) => asked.every((stem) => own.includes(stem)) && fits(own)),
    );
  const [partly, wholly] = [fitting(() => asked.length > 0), fitting((own) => own.length === asked.length)];
  const exactly = list.filter(({ names }) => names.includes(name));
  const [permit] = [exactly, wholly, partly].find((found) => found.length === 1) ?? [];
  if (permit) return permit;
  const choices = (partly.length > 0 ? partly : list).map((each) => `"${each.name}"`);
  throw new Refusal(
    'invalid_argument',
    words`${arg('truck', 'permits', index)}: 2GIS has ${partly.length > 0 ? 'several permits that fit' : 'no permit'} "${shorten(name) ?? ''}".`,
    choices.length > 0 ? `Pass one of ${choices.join(', ')}.` : 'Leave it out: 2GIS lists no permits.',
  );
}

type ClosedZone = NonNullable<RouteSummary['zones_without_permit']>[number];

/** A zone goes by the name of the narrowest permit that opens it, less the hours in brackets. */
function zoneOf(id: number, list: readonly Permit[]): ClosedZone {
  const opening = list
    .filter(({ zones }) => zones.includes(id))
    .sort((a, b) => a.zones.length - b.zones.length);
  return {
    name: opening[0]?.name.replace(/\s*\([^()]*\)$/, '') ?? `zone ${id} of 2GIS`,
    opened_by: opening.map(({ name }) => name),
  };
}

const isSameGround = (a: Permit, b: Permit): boolean =>
  String(a.zones.toSorted()) === String(b.zones.toSorted());

export interface PermitCheck {
  zones?: ClosedZone[];
  warn(context: CallContext): void;
}

/** 2GIS builds a route whatever the permits, so the zones that it enters are compared with them here. */
export async function checkPermits(
  { visited_pass_zone_ids: visited = [], are_truck_pass_zones_ignored: isFlagged }: RoadRoute,
  held: readonly Permit[] = [],
  permitList?: PermitList,
): Promise<PermitCheck> {
  const closed = [...new Set(visited)].filter((id) => !held.some(({ zones }) => zones.includes(id)));
  const fetched = visited.length > 0 && permitList ? await attempt(permitList()) : undefined;
  const list = fetched?.ok ? fetched.value : [];
  const zones = closed.length > 0 ? closed.map((id) => zoneOf(id, list)) : undefined;
  // A day permit and its twin for the night open the same zones.
  const partTime = held.filter(
    (permit) =>
      permit.zones.some((id) => visited.includes(id)) &&
      list.some((twin) => !held.includes(twin) && isSameGround(twin, permit)),
  );
  return {
    zones,
    warn({ warn }) {
      if (zones) {
        const unnamed =
          fetched?.ok === false ? ` Its list of permits failed: ${fetched.failure.message}` : '';
        const names = zones.map(({ name }) => `"${name}"`).join(', ');
        warn('truck_permit_zones', `A route enters ${names}, for which the truck has no permit.${unnamed}`);
      } else if (isFlagged) {
        warn(
          'truck_permit_zones',
          'Zones that need a truck permit were ignored, so the route may enter one.',
        );
      }
      for (const { name } of partTime)
        warn(
          'permit_hours_unknown',
          `2GIS gives no hours for "${name}". Check that it holds at the time of the trip.`,
        );
    },
  };
}
