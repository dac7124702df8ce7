import {
  divIcon,
  type LatLng,
  type Map as LeafletMap,
  latLng,
  type Marker,
  type Point,
  tooltip,
} from 'leaflet';
import { badgeOf } from '../badge.ts';
import type { Entry, Group } from '../content/content.ts';
import { element } from '../dom.ts';
import type { Page } from '../page.ts';
import { FlatMarker } from './flat-marker.ts';

const SIZE = 26;
/** Closer than this, one marker would cover another's number, so it shrinks to a dot. */
const CROWDED_PIXELS = 18;
/** Markers of one address stand side by side, this far apart. */
const FAN_PIXELS = 20;

interface Pin {
  entry: Entry;
  group: Group;
  /** For a candidate, the entry that it belongs to. */
  parent?: Entry;
  marker: Marker;
  badge: HTMLElement;
}

const isTerminal = ({ badge }: Entry): boolean => typeof badge !== 'string';

/** The markers of the entries that are shown. */
export class Markers {
  readonly #pins: Pin[];
  readonly #label = tooltip({ direction: 'top', className: 'label', opacity: 1 });
  #shown: Pin[] = [];

  constructor(
    private readonly map: LeafletMap,
    private readonly page: Page,
  ) {
    this.#pins = page.content.groups.flatMap((group) =>
      group.entries.flatMap((entry) => [
        ...this.#pinOf(entry, group),
        ...(entry.candidates ?? []).flatMap((candidate) => this.#pinOf(candidate, group, entry)),
      ]),
    );
    map.on('zoomend', () => this.#arrange());
  }

  /** Where the markers are that the selection shows. */
  positions(): LatLng[] {
    return this.#wanted().map((pin) => pin.marker.getLatLng());
  }

  /** Where the chosen entry is or, for a doubtful one, where its candidates are. */
  chosenPositions(): LatLng[] {
    const { entry } = this.page.selection;
    const pins = entry ? this.#pins.filter((pin) => pin.entry === entry || pin.parent === entry) : [];
    return pins.map((pin) => pin.marker.getLatLng());
  }

  labelWidth(): number {
    return this.#label.getElement()?.offsetWidth ?? 0;
  }

  update(): void {
    const wanted = new Set(this.#wanted());
    for (const pin of this.#shown) if (!wanted.has(pin)) pin.marker.remove();
    this.#shown = [...wanted];
    for (const { marker } of wanted) marker.addTo(this.map);
    this.#arrange();
  }

  #pinOf(entry: Entry, group: Group, parent?: Entry): Pin[] {
    const point = entry.place?.coordinates;
    if (!point) return [];
    const badge = badgeOf(entry);
    // The list serves the keyboard, so the markers add no stops to the tab order.
    const made = new FlatMarker(latLng(point.lat, point.lon), {
      icon: divIcon({ html: badge, className: 'marker', iconSize: [SIZE, SIZE] }),
      title: entry.title,
      keyboard: false,
    }).on('click', () => this.page.selection.choose(entry));
    return [{ entry, group, parent, marker: made, badge }];
  }

  #wanted(): Pin[] {
    const { selection } = this.page;
    const inGroups = this.#pins.filter(({ group }) => selection.shows(group));
    // Candidates may lie in other towns, so they stay off a map that has something else to show.
    const hasPlaces = inGroups.some(({ parent }) => !parent) && selection.group === undefined;
    const chosenParent = this.#pins.find(
      ({ entry, parent }) => parent && (entry === selection.entry || parent === selection.entry),
    )?.parent;
    const pins = inGroups.filter(
      ({ parent }) => !parent || (chosenParent ? parent === chosenParent : !hasPlaces),
    );
    return this.#withoutRepeats(pins);
  }

  /** Every tour lists the depot, and a round trip lists its start twice. One marker stands for them all. */
  #withoutRepeats(pins: Pin[]): Pin[] {
    const byLook = new Map<string, Pin>();
    for (const pin of pins) {
      const look = JSON.stringify([pin.marker.getLatLng(), pin.entry.badge, pin.entry.color]);
      if (!byLook.has(look) || pin.entry === this.page.selection.entry) byLook.set(look, pin);
    }
    return [...byLook.values()];
  }

  #arrange(): void {
    const chosen = this.page.selection.entry;
    const rank = ({ entry }: Pin): number =>
      entry === chosen ? 3 : isTerminal(entry) ? 2 : entry.doubt ? 1 : 0;
    const countAt = new Map<string, number>();
    const placed = this.#shown.map((pin) => {
      const position = pin.marker.getLatLng();
      const earlier = countAt.get(String(position)) ?? 0;
      countAt.set(String(position), earlier + 1);
      const shift = (earlier % 4) * FAN_PIXELS;
      return { pin, shift, pixel: this.map.project(position).add([shift, 0]) };
    });

    this.#label.remove();
    const taken: Point[] = [];
    for (const { pin, shift, pixel } of placed.sort((a, b) => rank(b.pin) - rank(a.pin))) {
      const isCrowded = taken.some((other) => other.distanceTo(pixel) < CROWDED_PIXELS);
      if (!isCrowded) taken.push(pixel);
      pin.badge.style.left = `${shift}px`;
      pin.badge.classList.toggle('crowded', isCrowded);
      pin.badge.classList.toggle('current', pin.entry === chosen);
      pin.marker.setZIndexOffset(isCrowded ? -1000 : rank(pin) * 1000);
      if (pin.entry === chosen) this.#showLabel(pin, shift);
    }
  }

  #showLabel({ entry, marker }: Pin, shift: number): void {
    this.#label.options.offset = [shift, -SIZE * 0.7];
    this.#label
      .setLatLng(marker.getLatLng())
      .setContent(element('span', {}, entry.title))
      .addTo(this.map);
  }
}
