/** Lets Up, Down, Home and End move among the visible rows of a list. */
export function moveFocusByArrows(list: HTMLElement, selector: string): void {
  list.addEventListener('keydown', (event) => {
    const rows = [...list.querySelectorAll<HTMLElement>(selector)].filter(
      (row) => !row.closest('[hidden], .unmatched'),
    );
    const current = rows.findLastIndex((row) => row.parentElement?.contains(document.activeElement));
    const targets: Record<string, HTMLElement | undefined> = {
      ArrowDown: rows[current + 1],
      ArrowUp: rows[current - 1],
      Home: rows[0],
      End: rows.at(-1),
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    target.focus();
  });
}
