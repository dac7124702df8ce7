import type { Entry, PlaceHours } from '@mcp-2gis/client/scene';
import { placeLink } from '@mcp-2gis/geo';
import { button, type Child, element, fill } from '../dom.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { Figures } from '../words/figures.ts';

const MAX_SPECIAL_DAYS = 7;

const fact = (label: string, value: Child): HTMLElement[] => [
  element('dt', {}, label),
  element('dd', {}, value),
];

/** One line for each run of days, with dashes in the ranges of days and times, but not in dates. */
const typeset = (week: string): string => week.replaceAll('; ', '\n').replace(/(?<=\p{L}|:\d\d)-/gu, '–');

/** A holiday's own hours stand before the usual week, from the day that the map is about. */
function weekOf({ hours, special_hours = [], local_time }: PlaceHours, { words, scene }: Page): Child[] {
  const figures = new Figures(words.language);
  const from = (scene.since ?? local_time).slice(0, 10);
  const special = special_hours
    .filter(({ date }) => date >= from)
    .sort((a, b) => a.date.localeCompare(b.date))
    .slice(0, MAX_SPECIAL_DAYS)
    .map(({ date, hours }) =>
      element('span', { class: 'special' }, `${figures.day(date)} ${typeset(words.week(hours))}\n`),
    );
  return [...special, hours ? typeset(words.week(hours)) : special.length === 0 && words.hoursUnknown];
}

/** Hours that the call did not fetch cost a unit, so they are fetched when a card is opened. */
function hoursOf(known: PlaceHours | undefined, ref: string, links: HTMLElement, page: Page): HTMLElement {
  const { words, server } = page;
  const week = element('span', { class: 'week', 'aria-live': 'polite' }, words.hoursLoading);
  const show = (hours: PlaceHours): void => {
    fill(week, ...weekOf(hours, page));
    // This one leads to the business's own page.
    if (hours.link.startsWith('https://')) links.querySelector('a')?.setAttribute('href', hours.link);
  };
  if (known) show(known);
  else server.hours(ref).then(show, () => fill(week, words.hoursFailed));
  return week;
}

function linksOf({ place }: Entry, { words, host, selection }: Page): HTMLElement {
  const point = place?.coordinates;
  const url = point && placeLink({ id: place?.ref?.replace('2gis:', ''), point });
  const partner = selection.partner();
  const toPartner = partner?.look === 'pickup' ? words.toPickup : words.toDelivery;
  return element(
    'p',
    { class: 'links' },
    url && linkTo(url, words.openIn2gis, host),
    partner && button({ class: 'link' }, () => selection.choose(partner), toPartner),
  );
}

/** What opens under the chosen row, which has the name and the address. Undefined where there is no more to say. */
export function card(entry: Entry, page: Page): HTMLElement | undefined {
  const { words, say } = page;
  const { facts = [], replaces, hours } = entry;
  const { ref, name, match, coordinates: point, zones = [] } = entry.place ?? {};
  const links = linksOf(entry, page);
  // A plain building has no name, and neither it nor a street or an area has hours.
  const mayHaveHours = ref && name && point && match !== 'street' && match !== 'area';
  const lines = [
    ...facts.flatMap(({ name, value }) => fact(say(name), say(...value))),
    ...(mayHaveHours ? fact(words.hours, hoursOf(hours, ref, links, page)) : []),
    ...(zones.length > 0 ? fact(words.labels.zones, zones.join(', ')) : []),
    ...(point ? fact(words.coordinates, `${point.lat}, ${point.lon}`) : []),
    ...(replaces ? fact(words.passInstead, element('code', {}, replaces.with)) : []),
  ];
  if (lines.length === 0 && !links.hasChildNodes()) return undefined;
  return element('div', { class: 'card' }, element('dl', {}, ...lines), links.hasChildNodes() && links);
}
