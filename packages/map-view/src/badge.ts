import type { Entry } from '@mcp-2gis/client/scene';
import { element, tinted } from './dom.ts';
import { icon } from './icons.ts';

/** The sign of an entry, which looks the same in the list and on the map. */
export function badgeOf({ badge, color, doubt, look, area, place }: Entry): HTMLElement {
  if (area && !place) return tinted(element('span', { class: 'swatch' }), color);
  const kinds = [look, doubt && place && look !== 'left-out' && 'doubtful', badge === '' && 'plain'];
  const isLong = typeof badge === 'string' && badge.length > 2;
  const sign = typeof badge === 'string' ? badge : icon(badge.icon);
  return tinted(
    element('span', { class: ['badge', ...kinds, isLong && 'long'].filter(Boolean).join(' ') }, sign),
    color,
  );
}
