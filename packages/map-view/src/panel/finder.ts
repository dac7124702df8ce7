import { element } from '../dom.ts';
import type { Page } from '../page.ts';

/** A shorter list is quicker to read than to search. */
const FEWEST_ENTRIES = 40;

const folded = (text: string | null): string => (text ?? '').toLowerCase().replaceAll('ё', 'е');

/** A box that leaves in the list only the rows that hold every word typed. */
export function finder(list: HTMLElement, { scene, words, selection }: Page): HTMLElement | undefined {
  if (scene.groups.flatMap(({ entries }) => entries).length < FEWEST_ENTRIES) return undefined;
  const box = element('input', {
    type: 'search',
    class: 'finder',
    placeholder: words.find,
    'aria-label': words.find,
  });
  const nothing = list.appendChild(
    element('p', { class: 'no-match subtle unmatched', role: 'status' }, words.noMatch),
  );
  const narrow = (): void => {
    const wanted = folded(box.value)
      .split(/[\s,]+/)
      .filter(Boolean);
    let found = 0;
    for (const section of list.querySelectorAll('section')) {
      const rows = [...section.querySelectorAll(':scope > ol > li')].filter((row) => {
        const text = [...(row.querySelector('.row-text')?.children ?? [])]
          .map((part) => folded(part.textContent))
          .join(' ');
        return !row.classList.toggle('unmatched', !wanted.every((word) => text.includes(word)));
      });
      section.classList.toggle('unmatched', rows.length === 0);
      if (!section.hidden) found += rows.length;
    }
    list.classList.toggle('narrowed', wanted.length > 0);
    nothing.classList.toggle('unmatched', found > 0);
  };
  const clear = (): void => {
    if (box.value === '') return;
    box.value = '';
    narrow();
  };
  box.addEventListener('input', narrow);
  selection.onChange('group', clear);
  // A marker may be chosen whose row is hidden.
  selection.onChange('entry', () => list.querySelector('.unmatched [aria-expanded="true"]') && clear());
  return box;
}
