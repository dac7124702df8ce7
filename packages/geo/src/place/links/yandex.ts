import { checkPoint, type Reading, unreadable } from '../reading.ts';
import { readLatLon, readLonLat, readStops, SEARCH_LINK, viewCenter } from './parts.ts';

/** Yandex puts longitude first, except in a route and in what was typed into its search. */
export function readYandexLink({ pathname, searchParams: query }: URL): Reading {
  const route = query.get('rtext');
  if (route) return readStops(route.split('~'));

  // A pin may have its style after the pair.
  const pins = (query.get('pt')?.split('~') ?? []).flatMap(
    (pin) => readLonLat(pin.split(',', 2).join()) ?? [],
  );
  if (pins.length > 1) return unreadable(`This link marks ${pins.length} places. Pass one of them.`);
  const marked =
    readLonLat(query.get('whatshere[point]')) ??
    readLonLat(query.get('poi[point]')) ??
    pins[0] ??
    readLatLon(query.get('text'));
  if (marked) return checkPoint(marked);

  const isSearch = query.has('text') || pathname.includes('/search/');
  return isSearch ? SEARCH_LINK : viewCenter(readLonLat(query.get('ll')));
}
