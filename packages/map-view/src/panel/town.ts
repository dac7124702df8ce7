// Rows that all start with the same town are hard to scan, so the title names it once.
import type { Entry } from '@mcp-2gis/client/scene';
import { type Child, element } from '../dom.ts';

/** An address starts with its town. One place in another town makes every row name its own, unless it is left out. */
export function sharedTown(entries: Entry[]): string | undefined {
  const addresses = entries.flatMap(({ place, look }) => (look === 'left-out' ? [] : (place?.address ?? [])));
  const town = addresses[0]?.split(', ')[0];
  return addresses.length > 1 && addresses.every((each) => each === town || each.startsWith(`${town}, `))
    ? town
    : undefined;
}

/** The town leaves only the screen: a screen reader still says the whole address. */
export function withTownUnseen(text: string, { place }: Entry, town: string | undefined): Child[] {
  const prefix = `${town}, `;
  const at = town && place?.address?.startsWith(prefix) ? text.indexOf(place.address) : -1;
  if (at < 0) return [text];
  return [text.slice(0, at), element('span', { class: 'unseen' }, prefix), text.slice(at + prefix.length)];
}
