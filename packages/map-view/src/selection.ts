import type { Entry, Group } from './content/content.ts';

/** What the user has chosen. The map and the list both change it, and both follow it. */
export class Selection {
  /** The one group that is shown alone. */
  group: Group | undefined;
  entry: Entry | undefined;
  readonly #listeners = { group: new Set<() => void>(), entry: new Set<() => void>() };

  shows(group: Group): boolean {
    return this.group === undefined || this.group === group;
  }

  showAlone(group: Group | undefined): void {
    this.choose(undefined);
    this.group = group;
    for (const listener of this.#listeners.group) listener();
  }

  choose(entry: Entry | undefined): void {
    this.entry = entry;
    for (const listener of this.#listeners.entry) listener();
  }

  onChange(what: 'group' | 'entry', listener: () => void): void {
    this.#listeners[what].add(listener);
  }
}
