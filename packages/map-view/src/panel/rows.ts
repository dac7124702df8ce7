import type { Entry } from '@mcp-2gis/client/scene';
import { badgeOf } from '../badge.ts';
import { button, element } from '../dom.ts';
import type { Page } from '../page.ts';
import { card } from './card.ts';
import { chooser } from './chooser.ts';
import { withTownUnseen } from './town.ts';

/** The rows of the list. The chosen one opens into its card. */
export class Rows {
  readonly #buttons = new Map<Entry, HTMLElement>();
  #open: { row: HTMLElement; card: HTMLElement | undefined } | undefined;
  /** A card grows when its hours come. */
  readonly #growth = new ResizeObserver(([change]) => change && reveal(change.target));

  constructor(private readonly page: Page) {
    page.selection.onChange('entry', () => this.#openChosen());
  }

  /** `town` is the one that the title names. */
  add(entry: Entry, town: string | undefined): HTMLElement {
    const { selection, say } = this.page;
    const { title, subtitle = [], notes = [], doubt, figure, remark, candidates = [] } = entry;
    const isWait = typeof remark === 'object' && 'say' in remark && remark.say === 'waiting';
    const row = button(
      { class: 'row', 'aria-expanded': 'false' },
      () => selection.choose(selection.entry === entry ? undefined : entry),
      badgeOf(entry),
      element(
        'span',
        { class: 'row-text' },
        element('span', { class: 'row-title' }, ...withTownUnseen(say(title), entry, town)),
        subtitle.length > 0 &&
          element('span', { class: 'subtle' }, ...withTownUnseen(say(...subtitle), entry, town)),
        doubt && element('span', { class: 'doubt' }, say(doubt)),
        notes.length > 0 && element('span', { class: 'row-notes' }, say(...notes)),
      ),
      figure &&
        element(
          'span',
          { class: 'row-end' },
          say(figure),
          remark && element('span', { class: isWait ? 'wait' : 'subtle' }, say(remark)),
        ),
    );
    this.#buttons.set(entry, row);
    // Where their towns tell candidates apart, each names its own.
    const townOfCandidates = candidates.every(({ place }) => place?.address?.startsWith(`${town}, `))
      ? town
      : undefined;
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
    const { entry } = this.page.selection;
    const row = entry && this.#buttons.get(entry);
    this.#growth.disconnect();
    this.#open?.row.setAttribute('aria-expanded', 'false');
    // The focus would be lost with the card.
    if (this.#open?.card?.contains(document.activeElement))
      (row ?? this.#open.row).focus({ preventScroll: true });
    this.#open?.card?.remove();
    this.#open = undefined;
    if (!entry || !row?.parentElement) return;
    this.#open = { row, card: card(entry, this.page) };
    row.setAttribute('aria-expanded', 'true');
    if (this.#open.card)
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
