import type { Area, Group } from '../content/content.ts';
import { button, element, tinted } from '../dom.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { moveFocusByArrows } from './keys.ts';
import { Rows } from './rows.ts';

/** The buttons that show one vehicle, or only what was left out. */
function filter({ content, selection, words }: Page): HTMLElement | undefined {
  const groups = content.groups.filter(({ shortTitle }) => shortTitle);
  if (groups.length === 0 || content.groups.length < 2) return undefined;
  const chips = [undefined, ...groups].map((group) => {
    const chip = button(
      {
        class: 'chip',
        'aria-label': group?.isRoute ? group.title : undefined,
        title: group?.summary && `${group.title}: ${group.summary}`,
      },
      () => selection.showAlone(selection.group === group ? undefined : group),
      group && tinted(element('span', { class: 'dot' }), group.color),
      group?.shortTitle ?? words.all,
    );
    const update = (): void => chip.setAttribute('aria-pressed', String(selection.group === group));
    selection.onChange('group', update);
    update();
    return chip;
  });
  return element('div', { class: 'filter', role: 'group', 'aria-label': words.filter }, ...chips);
}

function areaRow({ title, size, color }: Area): HTMLElement {
  return element(
    'li',
    { class: 'row' },
    tinted(element('span', { class: 'swatch' }), color),
    element('span', { class: 'row-text' }, title),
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

function section(group: Group, rows: Rows, page: Page): HTMLElement {
  const { title, summary, entries, areas = [], isRoute, color } = group;
  const made = element(
    'section',
    { 'aria-label': title },
    title &&
      element(
        'header',
        { class: 'heading' },
        element('h2', {}, title),
        summary && element('p', { class: 'subtle' }, summary),
      ),
    element(
      'ol',
      { class: isRoute ? 'route' : undefined },
      ...entries.map((entry) => rows.add(entry)),
      ...areas.map(areaRow),
    ),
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
    element('summary', {}, words.notes(content.notes.length)),
    ...content.notes.map((note) => element('p', { lang: 'en' }, note)),
  );
}

/** The totals and the list. */
export function panel(page: Page): HTMLElement {
  const { content, selection } = page;
  const rows = new Rows(page);
  const list = element(
    'div',
    { class: 'list' },
    ...content.groups.map((group) => section(group, rows, page)),
    notes(page),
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
      content.summary && element('p', { class: 'subtle' }, content.summary),
      filter(page),
    ),
    list,
  );
}
