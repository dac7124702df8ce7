import type { Entry, Group } from '@mcp-2gis/client/scene';
import {
  type CircleMarker,
  canvas,
  circleMarker,
  divIcon,
  type LatLng,
  type Map as LeafletMap,
  type Marker,
  type Point,
  polyline,
  tooltip,
} from 'leaflet';
import { badgeOf } from '../badge.ts';
import { hexOf } from '../colors.ts';
import { element } from '../dom.ts';
import type { Page } from '../page.ts';
import { FlatMarker } from './flat-marker.ts';
import { positionOf } from './shapes.ts';

const SIZE = 26;
/** Closer than this, one marker would cover another's number, so it shrinks to a dot. */
const CROWDED_PIXELS = 18;
/** Markers of one address stand side by side, this far apart. */
const FAN_PIXELS = 20;
/** More would only cover each other and slow a drag down, so they are dots on one canvas until the user zooms in. */
const MAX_BADGES = 250;

interface Pin {
  entry: Entry;
  group: Group;
  /** For a candidate, the entry that it belongs to. */
  parent?: Entry;
  position: LatLng;
  /** Pins that are alike in this need only one marker. */
  look: string;
  /** Each is made when it is first shown. */
  badged?: { marker: Marker; badge: HTMLElement };
  dot?: CircleMarker;
}

const isTerminal = ({ badge }: Entry): boolean => typeof badge !== 'string';

function pinOf(entry: Entry, group: Group, parent?: Entry): Pin[] {
  const point = entry.place?.coordinates;
  if (!point) return [];
  return [
    {
      entry,
      group,
      parent,
      position: positionOf(point),
      look: JSON.stringify([point, entry.badge, entry.color]),
    },
  ];
}

/** The markers of the entries that are shown. */
export class Markers {
  readonly #pins: Pin[];
  readonly #label = tooltip({ direction: 'top', className: 'label', opacity: 1 });
  /** From a pick-up to its delivery. */
  readonly #tie = polyline([], { weight: 3, className: 'tie', interactive: false });
  readonly #dots = canvas({ pane: 'dots', tolerance: 4 });
  #shown: Pin[] = [];

  constructor(
    private readonly map: LeafletMap,
    private readonly page: Page,
  ) {
    this.#pins = page.scene.groups.flatMap((group) =>
      group.entries.flatMap((entry) => [
        ...pinOf(entry, group),
        ...(entry.candidates ?? []).flatMap((candidate) => pinOf(candidate, group, entry)),
      ]),
    );
    map.on('zoomend', () => this.#arrange());
    map.on('moveend', () => this.#shown.length > MAX_BADGES && this.#arrange());
  }

  /** Where the markers are that the selection shows. What was left out may lie in another town, so it can be skipped. */
  positions(withLeftOut: boolean): LatLng[] {
    const wanted = this.#wanted();
    const planned = wanted.filter(({ group }) => group.role !== 'left-out');
    return (withLeftOut || planned.length === 0 ? wanted : planned).map(({ position }) => position);
  }

  /** Where the chosen entry is or, for a doubtful one, where its candidates are. */
  chosenPositions(): LatLng[] {
    const { entry } = this.page.selection;
    const pins = entry ? this.#pins.filter((pin) => pin.entry === entry || pin.parent === entry) : [];
    return pins.map(({ position }) => position);
  }

  labelWidth(): number {
    return this.#label.getElement()?.offsetWidth ?? 0;
  }

  update(): void {
    this.#shown = this.#wanted();
    const { selection } = this.page;
    const partner = selection.partner();
    const ends = [selection.entry, partner].flatMap((entry) => entry?.place?.coordinates ?? []);
    if (partner)
      this.#tie
        .setLatLngs(ends.map(positionOf))
        .setStyle({ color: hexOf(partner.color) })
        .addTo(this.map);
    else this.#tie.remove();
    this.#arrange();
  }

  #wanted(): Pin[] {
    const { selection } = this.page;
    const inGroups = this.#pins.filter(({ group }) => selection.shows(group));
    // Candidates may lie in other towns, so they stay off a map that has something else to show.
    const hasPlaces = inGroups.some(({ parent }) => !parent) && selection.group === undefined;
    const chosenParent = this.#pins.find(
      ({ entry, parent }) => parent && (entry === selection.entry || parent === selection.entry),
    )?.parent;
    // Every tour lists the depot, and a round trip lists its start twice. One marker stands for them all.
    const byLook = new Map<string, Pin>();
    for (const pin of inGroups) {
      const isWanted = !pin.parent || (chosenParent ? pin.parent === chosenParent : !hasPlaces);
      if (isWanted && (!byLook.has(pin.look) || pin.entry === selection.entry)) byLook.set(pin.look, pin);
    }
    return [...byLook.values()];
  }

  #arrange(): void {
    const { selection } = this.page;
    const partner = selection.partner();
    const rank = ({ entry }: Pin): number =>
      entry === selection.entry ? 4 : entry === partner ? 3 : isTerminal(entry) ? 2 : entry.doubt ? 1 : 0;
    const badged = new Set(this.#worthABadge(rank));
    const shown = new Set(this.#shown);
    for (const pin of this.#pins) {
      if (badged.has(pin)) this.#badgeOf(pin).marker.addTo(this.map);
      else pin.badged?.marker.remove();
      if (shown.has(pin) && !badged.has(pin)) this.#dotOf(pin).addTo(this.map);
      else pin.dot?.remove();
    }

    const countAt = new Map<string, number>();
    const placed = [...badged].map((pin) => {
      const earlier = countAt.get(String(pin.position)) ?? 0;
      countAt.set(String(pin.position), earlier + 1);
      const shift = (earlier % 4) * FAN_PIXELS;
      return { pin, shift, pixel: this.map.project(pin.position).add([shift, 0]) };
    });
    this.#label.remove();
    const taken: Point[] = [];
    for (const { pin, shift, pixel } of placed.sort((a, b) => rank(b.pin) - rank(a.pin))) {
      const isCrowded = taken.some((other) => other.distanceTo(pixel) < CROWDED_PIXELS);
      if (!isCrowded) taken.push(pixel);
      const { marker, badge } = this.#badgeOf(pin);
      badge.style.left = `${shift}px`;
      badge.classList.toggle('crowded', isCrowded);
      badge.classList.toggle('current', pin.entry === selection.entry);
      badge.classList.toggle('partner', pin.entry === partner);
      marker.setZIndexOffset(isCrowded ? -1000 : rank(pin) * 1000);
      if (pin.entry === selection.entry) this.#showLabel(pin, shift);
    }
  }

  #worthABadge(rank: (pin: Pin) => number): Pin[] {
    if (this.#shown.length <= MAX_BADGES) return this.#shown;
    const bounds = this.map.getBounds().pad(0.1);
    const inView = this.#shown.filter((pin) => bounds.contains(pin.position) || rank(pin) > 2);
    return inView.length <= MAX_BADGES ? inView : inView.filter((pin) => rank(pin) > 1);
  }

  #badgeOf(pin: Pin): NonNullable<Pin['badged']> {
    if (pin.badged) return pin.badged;
    const badge = badgeOf(pin.entry);
    // The list serves the keyboard, so the markers add no stops to the tab order.
    const marker = new FlatMarker(pin.position, {
      icon: divIcon({ html: badge, className: 'marker', iconSize: [SIZE, SIZE] }),
      title: this.page.say(pin.entry.title),
      keyboard: false,
    }).on('click', () => this.page.selection.choose(pin.entry));
    pin.badged = { marker, badge };
    return pin.badged;
  }

  #dotOf(pin: Pin): CircleMarker {
    const style = {
      radius: 4.5,
      weight: 1.5,
      color: '#fff',
      fillColor: hexOf(pin.entry.color),
      fillOpacity: 1,
    };
    pin.dot ??= circleMarker(pin.position, { ...style, renderer: this.#dots, bubblingMouseEvents: false }).on(
      'click',
      () => this.page.selection.choose(pin.entry),
    );
    return pin.dot;
  }

  #showLabel({ entry, position }: Pin, shift: number): void {
    this.#label.options.offset = [shift, -SIZE * 0.7];
    this.#label
      .setLatLng(position)
      .setContent(element('span', {}, this.page.say(entry.title)))
      .addTo(this.map);
  }
}
