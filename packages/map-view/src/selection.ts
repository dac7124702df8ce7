import type { Entry, Group, Scene } from '@mcp-2gis/client/scene';

/** What the user has chosen. The map and the list both change it, and both follow it. */
export class Selection {
  /** The one group that is shown alone. */
  group: Group | undefined;
  entry: Entry | undefined;
  readonly #listeners = { group: new Set<() => void>(), entry: new Set<() => void>() };

  constructor(private readonly scene: Scene) {
    if (scene.isChoice) this.group = scene.groups[0];
  }

  shows(group: Group): boolean {
    return this.group === undefined || this.group === group || group.role === 'backdrop';
  }

  /** Shows the group alone, or all again if it was. */
  toggle(group: Group | undefined): void {
    this.choose(undefined);
    this.group = this.group === group && !this.scene.isChoice ? undefined : group;
    for (const listener of this.#listeners.group) listener();
  }

  choose(entry: Entry | undefined): void {
    this.entry = entry;
    for (const listener of this.#listeners.entry) listener();
  }

  /** The delivery of the chosen pick-up, or the pick-up of the chosen delivery. */
  partner(): Entry | undefined {
    const { entry } = this;
    if (entry?.pair === undefined) return undefined;
    return this.scene.groups
      .flatMap(({ entries }) => entries)
      .find((other) => other !== entry && other.pair === entry.pair);
  }

  onChange(what: 'group' | 'entry', listener: () => void): void {
    this.#listeners[what].add(listener);
  }
}
