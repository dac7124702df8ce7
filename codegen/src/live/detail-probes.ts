import { valueAt } from '../json.ts';
import { type Answer, itemsOf, lonLat, type Probe } from './probes.ts';

const someHas = (answer: Answer, ...path: (string | number)[]): boolean =>
  itemsOf(answer).some((item) => typeof valueAt(item, path) === 'string');

/** What `get_place` shows beyond the documented samples. */
export const DETAIL_PROBES: Probe[] = [
  {
    operation: 'searchPlaces',
    fact: "A business's features, and the position of its door, come to this key",
    request: (site) => ({
      query: {
        q: 'кафе',
        location: lonLat(site),
        fields: ['items.attribute_groups', 'items.links'],
        page_size: 10,
      },
    }),
    holds: (answer) =>
      someHas(answer, 'attribute_groups', 0, 'attributes', 0, 'name') &&
      someHas(answer, 'links', 'entrances', 0, 'geometry', 'points', 0),
  },
  {
    operation: 'searchPlaces',
    fact: 'A stop lists its lines, each with a name and a kind of vehicle',
    request: (site) => ({
      query: {
        type: ['station'],
        point: lonLat(site),
        radius: 2000,
        fields: ['items.routes'],
        page_size: 10,
      },
    }),
    holds: (answer) => someHas(answer, 'routes', 0, 'name') && someHas(answer, 'routes', 0, 'subtype'),
  },
];
