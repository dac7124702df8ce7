import { placeLink } from '@mcp-2gis/geo';
import type { Entry } from '../content/content.ts';
import { type Child, element, fill } from '../dom.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';

const fact = (label: string, value: Child): Child[] => [element('dt', {}, label), element('dd', {}, value)];

/** One line for each run of days, with dashes in the ranges of days and times, but not in dates. */
const typeset = (week: string): string => week.replaceAll('; ', '\n').replace(/(?<=\p{L}|:\d\d)-/gu, '–');

/** Hours cost a unit, so they are fetched when a card is opened. The answer also has the business's own link. */
function hoursOf(ref: string, links: HTMLElement, { words, server }: Page): HTMLElement {
  const week = element('span', { class: 'week', 'aria-live': 'polite' }, words.hoursLoading);
  server.hours(ref).then(
    ({ hours, link }) => {
      fill(week, hours ? typeset(words.week(hours)) : words.hoursUnknown);
      links.querySelector('a')?.setAttribute('href', link);
    },
    () => fill(week, words.hoursFailed),
  );
  return week;
}

function aboutPlace({ place, facts = [], replaces }: Entry, page: Page): HTMLElement[] {
  if (!place?.coordinates) return [];
  const { words, host } = page;
  const { ref, name, coordinates: point, zones = [] } = place;
  const link = placeLink({ id: ref?.replace('2gis:', ''), point });
  const links = element('p', { class: 'links' }, linkTo(link, words.openIn2gis, host));
  const list = element(
    'dl',
    {},
    // A plain building has no name, and no hours.
    ...(ref && name ? fact(words.hours, hoursOf(ref, links, page)) : []),
    ...facts.flatMap(([label, value]) => fact(label, value)),
    ...(zones.length > 0 ? fact(words.zones, zones.join(', ')) : []),
    ...fact(words.coordinates, `${point.lat}, ${point.lon}`),
    ...(replaces ? fact(words.passInstead, element('code', {}, replaces.with)) : []),
  );
  return [list, links];
}

/** What opens under a row, which has the name and the address. */
export function card(entry: Entry, page: Page): HTMLElement {
  const detail = entry.detail && element('p', { class: 'detail', lang: 'en' }, entry.detail);
  return element('div', { class: 'card' }, detail, ...aboutPlace(entry, page));
}
