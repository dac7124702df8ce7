import type { Color, Course, Entry, Group, Path, Ride } from '@mcp-2gis/client/scene';
import type { Point, Polygon } from '@mcp-2gis/geo';
import {
  circleMarker,
  type FeatureGroup,
  featureGroup,
  type LatLng,
  type Layer,
  type Path as LeafletPath,
  latLng,
  type PolylineOptions,
  polygon,
  polyline,
} from 'leaflet';
import { hexOf } from '../colors.ts';
import type { Queue } from '../host/queue.ts';
import type { Page } from '../page.ts';
import { captionAt, placeForName, pointAlong, stopCaptions } from './captions.ts';
import type { Notices } from './notices.ts';

interface Sources {
  page: Page;
  notices: Notices;
  queue: Queue;
  /** Asks again for all that is shown and still missing. */
  retry(): void;
}

/** A path belongs to its group as a whole, or to one entry. */
type Owner = Group | Entry;

const DIMMED_OPACITY = 0.3;

export const positionOf = ({ lat, lon }: Point): LatLng => latLng(lat, lon);

/** One group's lines and areas. Those that the scene lacks are fetched only while the group is on the map. */
export class Shapes {
  readonly layer: FeatureGroup = featureGroup();
  /** A straight dashed line stands in for each piece of road that has not come. */
  readonly #standIns = new Map<Path, { owner: Owner; line: LeafletPath }>();
  readonly #missingAreas = new Set<Entry>();
  /** What is drawn for each, to be framed or dimmed. */
  readonly #drawn = new Map<Owner, FeatureGroup>();
  readonly #rides: Point[][] = [];

  constructor(
    private readonly group: Group,
    private readonly sources: Sources,
  ) {
    for (const path of group.paths ?? []) this.#addPath(path, group);
    // The first lies on top.
    for (const entry of group.entries.toReversed()) {
      if (entry.path) this.#addPath(entry.path, entry);
      if (entry.area?.polygons) this.#addArea(entry, entry.area.polygons);
      else if (entry.area) this.#missingAreas.add(entry);
    }
  }

  /** How many requests its roads would still take. */
  get missingLines(): number {
    return this.#standIns.size;
  }

  /** What to frame for an entry that is an area, a path or a ride. */
  extentOf(entry: Entry): LatLng[] {
    if (entry.ride !== undefined && this.group.entries.includes(entry))
      return (this.#rides[entry.ride] ?? []).map(positionOf);
    const bounds = this.#drawn.get(entry)?.getBounds();
    return bounds?.isValid() ? [bounds.getSouthWest(), bounds.getNorthEast()] : [];
  }

  /** Tours and routes share streets, where the last drawn would hide the chosen one. */
  emphasise(chosen: Entry | undefined, groupOfChosen: Group | undefined): void {
    for (const [owner, layers] of this.#drawn) {
      const isChosen = owner === chosen || owner === groupOfChosen;
      const isRival =
        'entries' in owner
          ? owner.role === 'tour' && groupOfChosen?.role === 'tour'
          : owner.path && chosen?.path;
      layers.setStyle({ opacity: isRival && !isChosen ? DIMMED_OPACITY : 1 });
      if ('area' in owner) layers.setStyle({ weight: isChosen ? 4 : 2 });
      else if (isChosen) layers.bringToFront();
    }
  }

  async load(wantsLines: () => boolean): Promise<void> {
    const { queue, notices } = this.sources;
    const lines = [...this.#standIns.keys()].map((path) =>
      queue.run(
        () => wantsLines() && !notices.isBlocked('lines'),
        () => this.#loadLine(path),
      ),
    );
    await Promise.all([...lines, ...[...this.#missingAreas].map((entry) => this.#loadArea(entry))]);
  }

  async #loadLine(path: Path): Promise<void> {
    const { page, notices, retry } = this.sources;
    const course = await notices.watch('lines', page.server.course(path), retry);
    const standIn = this.#standIns.get(path);
    if (!course || !standIn) return;
    this.#standIns.delete(path);
    this.#drawn.get(standIn.owner)?.removeLayer(standIn.line);
    this.#addCourse(course, standIn.owner);
  }

  async #loadArea(entry: Entry): Promise<void> {
    const { page, notices, retry } = this.sources;
    const source = entry.area?.source;
    const polygons = source && (await notices.watch('areas', page.server.outline(source), retry));
    if (polygons && this.#missingAreas.delete(entry)) this.#addArea(entry, polygons);
  }

  #add<Added extends Layer>(owner: Owner, added: Added): Added {
    const layers = this.#drawn.get(owner) ?? featureGroup().addTo(this.layer);
    this.#drawn.set(owner, layers.addLayer(added));
    return added;
  }

  #addLine(owner: Owner, points: Point[], style: PolylineOptions): LeafletPath {
    return this.#add(
      owner,
      polyline(points.map(positionOf), { color: hexOf(owner.color), interactive: false, ...style }),
    );
  }

  #addPath(path: Path, owner: Owner): void {
    if (path.course) {
      this.#addCourse(path.course, owner);
      return;
    }
    const line = this.#addLine(owner, path.points, {
      weight: 2,
      className: path.request ? 'stand-in' : 'tie',
    });
    if (path.request) this.#standIns.set(path, { owner, line });
  }

  #addRoad(owner: Owner, line: Point[], color: string, weight: number): void {
    this.#addLine(owner, line, { weight: weight + 3, className: 'casing', pane: 'casings' });
    this.#addLine(owner, line, { weight, color: hexOf(color), className: 'road' });
  }

  #addCourse({ line, rides = [] }: Course, owner: Owner): void {
    if ('badge' in owner) this.#number(line, owner);
    if (rides.length === 0) {
      this.#addRoad(owner, line, owner.color, 4);
      return;
    }
    // Where the map has several journeys, their own colours tell them apart.
    const isAlone = 'entries' in owner && owner.role === 'route';
    this.#addLine(owner, line, { weight: 4, className: 'walk', ...(isAlone && { color: hexOf('grey') }) });
    for (const ride of rides) this.#addRoad(owner, ride.line, isAlone ? ride.color : owner.color, 5);
    for (const ride of rides) this.#addStops(owner, ride, isAlone ? ride.color : owner.color);
    if ('entries' in owner) this.#nameRides({ line, rides }, isAlone ? undefined : owner.color);
  }

  /** Routes that are compared may share a colour and a street, so each bears its number at a spot of its own. */
  #number(line: Point[], entry: Entry): void {
    const { entries } = this.group;
    const spot = pointAlong(line, (entries.indexOf(entry) + 2) / (entries.length + 3));
    if (spot) captionAt(spot, String(entry.badge), 'line', entry.color).addTo(this.layer);
  }

  #addStops(owner: Owner, { line }: Ride, color: string): void {
    const style = {
      radius: 5,
      weight: 3,
      color: hexOf(color),
      fillOpacity: 1,
      className: 'ride-stop',
      interactive: false,
    };
    for (const stop of [...line.slice(0, 1), ...line.slice(-1)])
      this.#add(owner, circleMarker(positionOf(stop), style));
  }

  #nameRides({ line: whole, rides = [] }: Course, colorOfAll: Color | undefined): void {
    for (const { line, lines, color, mode } of rides) {
      this.#rides.push(line);
      const middle = pointAlong(line);
      const name = lines.slice(0, 3).join(', ') || this.sources.page.say({ say: 'ride', mode, lines });
      if (middle) captionAt(middle, name, 'line', colorOfAll ?? color).addTo(this.layer);
    }
    for (const caption of stopCaptions(rides, whole)) caption.addTo(this.layer);
  }

  #addArea(entry: Entry, polygons: Polygon[]): void {
    const style = {
      color: hexOf(entry.color),
      weight: 2,
      fillOpacity: 0.1,
      smoothFactor: 0.3,
      className: 'area',
      pane: 'areas',
      interactive: false,
    };
    const place = placeForName(polygons);
    if (!place) return;
    this.#add(
      entry,
      polygon(
        polygons.map((rings) => rings.map((ring) => ring.map(positionOf))),
        style,
      ),
    );
    const name = entry.area?.name;
    if (name) captionAt(place, this.sources.page.say(name), 'area', entry.color).addTo(this.layer);
  }
}
