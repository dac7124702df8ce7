import { type FeatureGroup, featureGroup, GeoJSON, type Path, polygon, polyline } from 'leaflet';
import type { Area, Group, LineRequest } from '../content/content.ts';
import type { Queue } from '../host/queue.ts';
import type { Server } from '../host/server.ts';
import type { Notices } from './notices.ts';

interface Sources {
  server: Server;
  notices: Notices;
  queue: Queue;
  /** Asks again for all that is shown and still missing. */
  retry(): void;
}

/** One group's lines and areas. They are fetched only while the group is on the map. */
export class Shapes {
  readonly layer: FeatureGroup = featureGroup();
  /** A straight dashed line stands in for each piece of road that has not come. */
  readonly #standIns = new Map<LineRequest, Path>();
  readonly #missingAreas: Set<Area>;

  constructor(
    private readonly group: Group,
    private readonly sources: Sources,
  ) {
    const { lines = [], areas, color } = group;
    this.#missingAreas = new Set(areas);
    for (const line of lines) {
      const points = line.points.map(({ lat, lon }) => ({ lat, lng: lon }));
      const style = { color, weight: 2, dashArray: '2 6', className: 'stand-in', interactive: false };
      this.#standIns.set(line, polyline(points, style).addTo(this.layer));
    }
  }

  async load(isShown: () => boolean): Promise<void> {
    const { queue, notices } = this.sources;
    const lines = [...this.#standIns.keys()].map((line) =>
      queue.run(
        () => isShown() && !notices.isBlocked('lines'),
        () => this.#loadLine(line),
      ),
    );
    await Promise.all([...lines, ...[...this.#missingAreas].map((area) => this.#loadArea(area))]);
  }

  async #loadLine(line: LineRequest): Promise<void> {
    const { server, notices, retry } = this.sources;
    const positions = await notices.watch('lines', server.line(line), retry);
    const standIn = this.#standIns.get(line);
    if (!positions || !standIn) return;
    this.#standIns.delete(line);
    this.layer.removeLayer(standIn);
    const points = GeoJSON.coordsToLatLngs(positions);
    polyline(points, { weight: 7, className: 'casing', pane: 'casings', interactive: false }).addTo(
      this.layer,
    );
    polyline(points, { color: this.group.color, weight: 4, className: 'road', interactive: false }).addTo(
      this.layer,
    );
  }

  async #loadArea(area: Area): Promise<void> {
    const { server, notices, retry } = this.sources;
    const { source, color } = area;
    const request = typeof source === 'string' ? server.zone(source) : server.isochrone(source);
    const outline = await notices.watch('areas', request, retry);
    if (!outline || !this.#missingAreas.delete(area)) return;
    const style = {
      color,
      weight: 2,
      fillOpacity: 0.12,
      className: 'area',
      pane: 'areas',
      interactive: false,
    };
    polygon(GeoJSON.coordsToLatLngs(outline, 2), style).addTo(this.layer);
  }
}
