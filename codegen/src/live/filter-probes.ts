import { listOf, valueAt } from '../json.ts';
import { type Answer, itemsOf, lonLat, type Probe, type Site } from './probes.ts';

const around = (site: Site): object => ({ point: lonLat(site), radius: 5000, page_size: 10 });
const totalOf = (json: unknown): number => Number(valueAt(json, ['result', 'total']) ?? 0);
const offered = (json: unknown, type: string): unknown[] =>
  listOf(valueAt(json, ['result', 'filters', 'attributes'])).filter(
    (each) => valueAt(each, ['type']) === type,
  );
const billIn = (json: unknown): unknown =>
  offered(json, 'range').find((each) => /средний чек|average/i.test(String(valueAt(each, ['label']))));
const firstOrg = (json: unknown): unknown => valueAt(json, ['result', 'items', 0, 'org']);

/** What `features`, `max_price`, `chain` and a car park's details rely on. */
export const FILTER_PROBES: Probe[] = [
  {
    operation: 'searchPlaces',
    fact: 'A search for cafés offers flags, and the average bill as a range',
    request: (site) => ({ query: { q: 'кафе', ...around(site), fields: ['filters'] } }),
    holds: ({ json }) => offered(json, 'flag').length > 0 && billIn(json) !== undefined,
  },
  {
    operation: 'searchPlaces',
    fact: 'A range from 0 to the lowest bill leaves some of them, and not all',
    request(site, previous) {
      const bill = billIn(previous);
      const bounds = `0,${Math.ceil(Number(valueAt(bill, ['range', 'min'])))}`;
      return { query: { q: 'кафе', ...around(site), [`attr[${valueAt(bill, ['tag'])}]`]: bounds } };
    },
    holds: ({ json }, _, previous) => totalOf(json) > 0 && totalOf(json) < totalOf(previous),
  },
  {
    operation: 'searchPlaces',
    request: (site) => ({ query: { q: 'аптека', ...around(site), fields: ['items.org', 'items.brand'] } }),
    expects: ['result.items.0.org.id', 'result.items.0.org.branch_count'],
  },
  {
    operation: 'searchPlaces',
    fact: "Beside the chain's name, which a radius over 2,000 m needs, org_id gives its branches alone",
    request(site, previous) {
      const [org_id, name] = ['id', 'name'].map((field) => String(valueAt(firstOrg(previous), [field])));
      return { query: { q: name?.split(',')[0], org_id, ...around(site), fields: ['items.org'] } };
    },
    holds: (answer: Answer, _, previous) =>
      itemsOf(answer).length > 0 &&
      itemsOf(answer).every((item) => valueAt(item, ['org', 'id']) === valueAt(firstOrg(previous), ['id'])),
  },
  {
    operation: 'searchPlaces',
    fact: 'Car parks say whether they are paid, and how many places they have',
    request: (site) => ({
      query: {
        q: 'парковка',
        type: ['parking'],
        ...around(site),
        fields: ['items.is_paid', 'items.capacity'],
      },
    }),
    holds: (answer) =>
      itemsOf(answer).some((item) => typeof valueAt(item, ['is_paid']) === 'boolean') &&
      itemsOf(answer).some((item) => /^\d+$/.test(String(valueAt(item, ['capacity', 'total'])))),
  },
  {
    operation: 'searchPlaces',
    fact: "The line of a metro station is the comment in a neighbour's nearest stations (the town must have a metro)",
    request: (site) => ({ query: { q: 'кафе', ...around(site), fields: ['items.links'] } }),
    holds: (answer) =>
      itemsOf(answer).some(
        (item) => valueAt(item, ['links', 'nearest_stations', 0, 'comment']) !== undefined,
      ),
  },
];
