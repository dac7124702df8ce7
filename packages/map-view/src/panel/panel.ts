import type { Group, Text } from '@mcp-2gis/client/scene';
import { button, element, tinted } from '../dom.ts';
import { icon } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { caveatLines } from '../words/words.ts';
import { filter } from './filter.ts';
import { finder } from './finder.ts';
import { moveFocusByArrows } from './keys.ts';
import { Rows } from './rows.ts';
import { sharedTown } from './town.ts';

/** A line breaks between the parts, and not within one. */
function summaryLine({ say }: Page, parts: Text[] = []): HTMLElement | undefined {
  if (parts.length === 0) return undefined;
  return element('p', { class: 'summary subtle' }, ...parts.map((part) => element('span', {}, say(part))));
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
  const { say, selection } = page;
  const { role, aside, summary, color } = group;
  const title = group.title && say(group.title);
  const made = element(
    'section',
    { 'aria-label': title, class: role && `of-${role}` },
    title &&
      element(
        'header',
        { class: 'heading' },
        element('h2', {}, title),
        aside && element('span', { class: 'aside' }, say(aside)),
        summaryLine(page, summary),
      ),
    element('ol', { class: role === 'route' || role === 'tour' ? 'route' : undefined }, ...rows),
    routeLinks(group, page),
  );
  const update = (): void => {
    made.hidden = !selection.shows(group);
  };
  selection.onChange('group', update);
  update();
  return tinted(made, color);
}

function notes({ scene, words }: Page): HTMLElement | undefined {
  const lines = caveatLines(scene.caveats ?? [], words);
  if (lines.length === 0) return undefined;
  return element(
    'details',
    { class: 'notes', open: lines.length === 1 ? 'open' : undefined },
    element('summary', {}, icon('alert'), words.notes(lines.length)),
    ...lines.map((line) => element('p', {}, line)),
  );
}

/** A chat's frame may not print. */
function printButton({ scene, words, host }: Page): HTMLElement | undefined {
  if (host.openLink || !scene.groups.some(({ role }) => role === 'tour')) return undefined;
  return button(
    { class: 'print', 'aria-label': words.print, title: words.print },
    () => print(),
    icon('print'),
  );
}

/** The totals and the list. */
export function panel(page: Page): HTMLElement {
  const { scene, selection, say } = page;
  const town = sharedTown(scene.groups.flatMap(({ entries }) => entries));
  const rows = new Rows(page);
  const rowsOf = ({ entries }: Group): HTMLElement[] => entries.map((entry) => rows.add(entry, town));
  const list = element(
    'div',
    { class: 'list' },
    notes(page),
    ...scene.groups.map((group) => section(group, rowsOf(group), page)),
  );
  selection.onChange('group', () => list.scrollTo(0, 0));
  moveFocusByArrows(list, 'button.row');
  return element(
    'main',
    { class: 'panel' },
    element(
      'header',
      { class: 'totals' },
      element('h1', {}, say(scene.title)),
      element('span', { class: 'aside' }, town, printButton(page)),
      summaryLine(page, scene.summary),
      filter(page),
      finder(list, page),
    ),
    list,
  );
}
