// The scenes of the tools that look places up.
import type {
  GeocodeAddressResult,
  GetPlaceResult,
  ReverseGeocodeResult,
  VerifyPlacesResult,
} from '../generated/types.ts';
import { DOUBT, MAIN, NEUTRAL } from './colors.ts';
import type { Entries } from './entries.ts';
import type { Color, Entry, Group, Scene } from './scene.ts';
import { distance, fact, idOf, rating, type Text, texts } from './text.ts';

type Verdict = VerifyPlacesResult['results'][number];

const VERDICTS: [Verdict['verdict'], Color][] = [
  ['contradicted', 'red'],
  ['ambiguous', DOUBT],
  ['not_found', DOUBT],
  ['unchecked', 'grey'],
  ['confirmed', 'green'],
];

export function addressScene(
  { items, match }: GeocodeAddressResult,
  entries: Entries,
  given: Record<string, unknown>,
): Scene {
  const isMany = items.length > 1;
  return {
    title: typeof given.address === 'string' ? given.address : { label: 'map' },
    summary: texts(
      items.length === 0 && { label: 'nothingFound' },
      match === 'ambiguous' && { label: 'ambiguous' },
    ),
    groups: [
      {
        color: MAIN,
        entries: items.map((item, index) =>
          entries.namesake(item, items, isMany ? String(index + 1) : '', MAIN),
        ),
      },
    ],
  };
}

export function surroundingsScene({ point, items, areas }: ReverseGeocodeResult, entries: Entries): Scene {
  const near = items.map((item, index) => ({
    ...entries.place(item, String(index + 1), MAIN),
    figure: distance(item.distance_meters),
  }));
  return {
    title: { label: 'nearPoint' },
    summary: areas.map(({ name }) => name),
    groups: [
      {
        color: MAIN,
        entries: [entries.place({ coordinates: point.coordinates }, { icon: 'origin' }, NEUTRAL), ...near],
      },
    ],
  };
}

export function placeScene(result: GetPlaceResult, entries: Entries): Scene {
  const { place, open, open_until, opens_at, local_time, open_at = local_time, rating_count: count } = result;
  const {
    categories = [],
    contacts = [],
    features = [],
    lines = [],
    nearest_stations = [],
    entrances = [],
  } = result;
  const entry = entries.place(place, '', MAIN);
  const detailed: Entry = {
    ...entry,
    subtitle: texts(...(entry.subtitle ?? []), result.address_comment),
    notes: texts(
      rating(result.rating),
      !!count && { say: 'count', count, of: 'rating' },
      open !== undefined &&
        !result.temporarily_closed && { say: 'opening', open, until: open_until ?? opens_at, at: open_at },
    ),
    hours: result,
    facts: [
      ...fact('categories', ...categories),
      ...fact('contacts', ...contacts.map(({ value }) => value)),
      ...fact('features', ...features),
      ...fact('lines', ...lines.map(({ name }) => name)),
      ...fact('stations', ...nearest_stations.map(({ name }) => name)),
    ],
  };
  const doors = entrances.map(
    ({ name, main, coordinates }): Entry => ({
      ...entries.place({ coordinates }, { icon: 'door' }, NEUTRAL, name),
      title: { label: main ? 'mainEntrance' : 'entrance' },
    }),
  );
  return {
    title: { label: 'place' },
    summary: texts(open !== undefined && { say: 'hoursAt', time: open_at }),
    groups: [{ color: MAIN, entries: [detailed, ...doors] }],
    opensFirst: true,
  };
}

/** A claim as it was given: a text, or any of a name, an address and coordinates. */
function claimText(claim: unknown): string {
  if (typeof claim !== 'object' || claim === null) return String(claim ?? '');
  const parts = Object.entries(claim).flatMap(([field, value]) =>
    field === 'id' ? [] : claimText(value) || [],
  );
  return parts.join(', ');
}

function verdictEntry(row: Verdict, claim: string, color: Color, entries: Entries): Entry {
  const { verdict, place, field, also, cause, candidates } = row;
  const id = idOf(row.id);
  const badge = String(row.index + 1);
  if (!place) {
    const code = verdict === 'ambiguous' ? 'place_ambiguous' : (cause ?? 'place_not_found');
    return { ...entries.problem({ code, input: claim, id, candidates }), badge };
  }
  const entry = entries.place(place, badge, color, id);
  const wrong = (each: Pick<Verdict, 'field' | 'distance_meters'>): Text | undefined =>
    each.field && { say: 'wrong', field: each.field, meters: each.distance_meters };
  return {
    ...entry,
    doubt: wrong(row) ?? entry.doubt,
    notes: texts(!!field && !!claim && { say: 'claimed', claim }, also && wrong(also)),
    facts: field ? [] : fact('claimed', claim),
  };
}

/** What needs a look comes first. */
export function claimsScene(
  { results }: VerifyPlacesResult,
  entries: Entries,
  given: Record<string, unknown>,
): Scene {
  const claims: unknown[] = [given.claims].flat();
  const groups = VERDICTS.map(([label, color]): Group => {
    const rows = results.filter(({ verdict }) => verdict === label);
    const title: Text = { say: 'counted', label, count: rows.length };
    const judged = rows.map((row) => verdictEntry(row, claimText(claims[row.index]), color, entries));
    return { title, shortTitle: title, color, entries: judged };
  });
  return {
    title: { label: 'claims' },
    summary: [{ say: 'count', count: results.length, of: 'place' }],
    groups,
  };
}
