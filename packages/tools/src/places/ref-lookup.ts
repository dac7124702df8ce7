import type { Catalog } from './catalog.ts';
import { bareId, type Item } from './item.ts';

const IDS_PER_REQUEST = 100;

/** Finds each of `ids` with a share of one request. Gives undefined where 2GIS has no such object. */
export function refFinder(catalog: Catalog, ids: string[]): (id: string) => Promise<Item | undefined> {
  const distinct = [...new Set(ids)];
  return async (id) => {
    const start = Math.floor(distinct.indexOf(id) / IDS_PER_REQUEST) * IDS_PER_REQUEST;
    const together = await catalog.byIds(distinct.slice(start, start + IDS_PER_REQUEST));
    // Neither the order of a reply is documented, nor whether one unknown id fails the whole list.
    const items = together.length > 0 ? together : await catalog.byIds([id]);
    return items.find((item) => bareId(item.id) === id);
  };
}
