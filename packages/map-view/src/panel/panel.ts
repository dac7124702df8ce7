import type { Area, Group } from '../content/content.ts';
import { element, tinted } from '../dom.ts';
import { icon } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { filter } from './filter.ts';
import { moveFocusByArrows } from './keys.ts';
import { Rows } from './rows.ts';
import { sharedTown } from './town.ts';

/** A line breaks between the parts, and not within one. */
function summaryLine(parts: string[] = []): HTMLElement | undefined {
  if (parts.length === 0) return undefined;
  return element('p', { class: 'summary subtle' }, ...parts.map((part) => element('span', {}, part)));
}

function areaRow({ title, subtitle, size, color }: Area): HTMLElement {
  return element(
    'li',
    { class: 'row' },
    tinted(element('span', { class: 'swatch' }), color),
    element(
      'span',
      { class: 'row-text' },
      element('span', { class: 'row-title' }, title),
      subtitle && element('span', { class: 'subtle' }, subtitle),
    ),
    element('span', { class: 'row-end subtle' }, size),
  );
}

function routeLinks({ links = [] }: Group, { words, host }: Page): HTMLElement | undefined {
  const [only] = links;
  if (!only) return undefined;
  if (links.length === 1) return element('p', { class: 'links' }, linkTo(only, words.openRoute, host));
  return element(
    'p',
    { class: 'links' },
    element('span', { class: 'subtle' }, `${words.openRoute}:`),
    ...links.map((link, index) => linkTo(link, words.routePart(index + 1), host)),
  );
}

function section(group: Group, rows: HTMLElement[], page: Page): HTMLElement {
  const { title, span, summary, areas = [], isRoute, color } = group;
  const made = element(
    'section',
    { 'aria-label': title },
    title &&
      element(
        'header',
        { class: 'heading' },
        element('h2', {}, title),
        span && element('span', { class: 'aside' }, span),
        summaryLine(summary),
      ),
    element('ol', { class: isRoute ? 'route' : undefined }, ...rows, ...areas.map(areaRow)),
    routeLinks(group, page),
  );
  page.selection.onChange('group', () => {
    made.hidden = !page.selection.shows(group);
  });
  return tinted(made, color);
}

function notes({ content, words }: Page): HTMLElement | undefined {
  if (content.notes.length === 0) return undefined;
  return element(
    'details',
    { class: 'notes' },
    element('summary', {}, icon('alert'), words.notes(content.notes.length)),
    ...content.notes.map((note) => element('p', { lang: 'en' }, note)),
  );
}

/** The totals and the list. */
export function panel(page: Page): HTMLElement {
  const { content, selection } = page;
  const town = sharedTown(content.groups.flatMap(({ entries }) => entries));
  const rows = new Rows(page);
  const rowsOf = ({ entries }: Group): HTMLElement[] => entries.map((entry) => rows.add(entry, town));
  const list = element(
    'div',
    { class: 'list' },
    notes(page),
    ...content.groups.map((group) => section(group, rowsOf(group), page)),
  );
  selection.onChange('group', () => list.scrollTo(0, 0));
  moveFocusByArrows(list, 'button.row');
  return element(
    'main',
    { class: 'panel' },
    element(
      'header',
      { class: 'totals' },
      element('h1', {}, content.title),
      town && element('span', { class: 'aside' }, town),
      summaryLine(content.summary),
      filter(page),
    ),
    list,
  );
}
