import { badgeOf } from '../badge.ts';
import type { Entry } from '../content/content.ts';
import { button, element } from '../dom.ts';
import type { Page } from '../page.ts';
import { card } from './card.ts';
import { chooser } from './chooser.ts';
import { sharedTown, withTownUnseen } from './town.ts';

/** The rows of the list. The chosen one opens into its card. */
export class Rows {
  readonly #buttons = new Map<Entry, HTMLElement>();
  #open: { row: HTMLElement; card: HTMLElement } | undefined;
  /** A card grows when its hours come. */
  readonly #growth = new ResizeObserver(([change]) => change && reveal(change.target));

  constructor(private readonly page: Page) {
    page.selection.onChange('entry', () => this.#openChosen());
  }

  /** `town` is the one that the title names. */
  add(entry: Entry, town: string | undefined): HTMLElement {
    const { selection } = this.page;
    const { title, subtitle, doubt, time, wait, candidates = [] } = entry;
    const row = button(
      { class: 'row', 'aria-expanded': 'false' },
      () => selection.choose(selection.entry === entry ? undefined : entry),
      badgeOf(entry),
      element(
        'span',
        { class: 'row-text' },
        element('span', { class: 'row-title' }, ...withTownUnseen(title, entry, town)),
        subtitle && element('span', { class: 'subtle' }, ...withTownUnseen(subtitle, entry, town)),
        doubt && element('span', { class: 'doubt' }, doubt),
      ),
      time && element('span', { class: 'row-end' }, time, wait && element('span', { class: 'wait' }, wait)),
    );
    this.#buttons.set(entry, row);
    const townOfCandidates = sharedTown(candidates) === town ? town : undefined;
    return element(
      'li',
      { class: entry.replaces && 'candidate' },
      row,
      chooser(entry, this.page),
      candidates.length > 0 &&
        element('ol', { class: 'candidates' }, ...candidates.map((each) => this.add(each, townOfCandidates))),
    );
  }

  #openChosen(): void {
    this.#growth.disconnect();
    this.#open?.row.setAttribute('aria-expanded', 'false');
    // The focus would be lost with the card.
    if (this.#open?.card.contains(document.activeElement)) this.#open.row.focus({ preventScroll: true });
    this.#open?.card.remove();
    this.#open = undefined;
    const { entry } = this.page.selection;
    const row = entry && this.#buttons.get(entry);
    if (!entry || !row?.parentElement) return;
    this.#open = { row, card: card(entry, this.page) };
    row.setAttribute('aria-expanded', 'true');
    row.parentElement.insertBefore(this.#open.card, row.parentElement.querySelector('.candidates'));
    this.#growth.observe(row.parentElement);
  }
}

/** `scrollIntoView` would scroll the chat around the page too. */
function reveal(item: Element): void {
  const list = item.closest('.list');
  if (!list) return;
  const [frame, box] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const heading = item.closest('section')?.querySelector('header')?.offsetHeight ?? 0;
  const toTop = box.top - frame.top - heading;
  list.scrollBy(0, Math.min(toTop, Math.max(0, box.bottom - frame.bottom)));
}
