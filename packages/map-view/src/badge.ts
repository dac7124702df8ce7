import type { Entry } from './content/content.ts';
import { element, tinted } from './dom.ts';
import { icon } from './icons.ts';

/** The round sign of an entry, which looks the same in the list and on the map. */
export function badgeOf({ badge, color, doubt, candidates, replaces }: Entry): HTMLElement {
  const isLeftOut = candidates !== undefined || replaces !== undefined;
  const kind = isLeftOut ? 'left-out' : doubt ? 'doubtful' : badge === '' ? 'plain' : '';
  const sign = typeof badge === 'string' ? badge : icon(badge.icon);
  return tinted(element('span', { class: `badge ${kind}` }, sign), color);
}
