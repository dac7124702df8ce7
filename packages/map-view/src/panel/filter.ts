import { button, element, tinted } from '../dom.ts';
import type { Page } from '../page.ts';
import { joined } from '../words/figures.ts';

/** The buttons that show one vehicle, or only what was left out. */
export function filter({ content, selection, words }: Page): HTMLElement | undefined {
  const groups = content.groups.filter(({ shortTitle }) => shortTitle);
  if (groups.length === 0 || content.groups.length < 2) return undefined;
  const chips = [undefined, ...groups].map((group) => {
    const chip = button(
      {
        class: 'chip',
        'aria-label': group?.isRoute ? group.title : undefined,
        title: group?.summary && `${group.title}: ${joined(...group.summary)}`,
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
