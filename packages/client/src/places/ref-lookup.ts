import type { Catalog } from './catalog.ts';
import type { Item } from './item.ts';

const IDS_PER_REQUEST = 100;

/** Ids that are asked for in the same tick share a request. Gives undefined where 2GIS has no such object. */
export function refFinder(catalog: Catalog): (id: string) => Promise<Item | undefined> {
  const found = new Map<string, Promise<Item | undefined>>();
  let waiting: string[] = [];

  async function find(id: string): Promise<Item | undefined> {
    if (waiting.length === IDS_PER_REQUEST) waiting = [];
    const ids = waiting;
    ids.push(id);
    await Promise.resolve();
    waiting = [];
    const together = await catalog.byIds(ids);
    // Neither the order of a reply is documented, nor whether one unknown id fails the whole list.
    const items = together.length > 0 ? together : await catalog.byIds([id]);
    return items.find((item) => item.id === id);
  }

  return (id) => {
    const item = found.get(id) ?? find(id);
    found.set(id, item);
    return item;
  };
}
