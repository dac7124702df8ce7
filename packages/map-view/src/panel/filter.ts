import type { Group } from '@mcp-2gis/client/scene';
import { button, element, tinted } from '../dom.ts';
import type { Page } from '../page.ts';

/** With more, the buttons scroll. */
const FEW_GROUPS = 12;

/** The buttons that show one vehicle, one route, or only what was left out. */
export function filter({ scene, selection, words, say }: Page): HTMLElement | undefined {
  const named = scene.groups.filter(({ shortTitle }) => shortTitle);
  if (named.length === 0 || scene.groups.length < 2) return undefined;
  const isLeftOut = ({ role }: Group): number => Number(role === 'left-out');
  // What was left out must not be scrolled out of sight.
  const groups = named.length > FEW_GROUPS ? named.toSorted((a, b) => isLeftOut(b) - isLeftOut(a)) : named;
  const chips = [...(scene.isChoice ? [] : [undefined]), ...groups].map((group) => {
    const title = group?.title && say(group.title);
    const chip = button(
      {
        class: 'chip',
        'aria-label': group?.role === 'tour' ? title : undefined,
        title: group?.summary && `${title}: ${say(...group.summary)}`,
      },
      () => selection.toggle(group),
      group && !scene.isChoice && tinted(element('span', { class: 'dot' }), group.color),
      element('span', {}, group?.shortTitle ? say(group.shortTitle) : words.all),
    );
    const update = (): void => chip.setAttribute('aria-pressed', String(selection.group === group));
    selection.onChange('group', update);
    update();
    return chip;
  });
  return element('div', { class: 'filter', role: 'group', 'aria-label': words.filter }, ...chips);
}
