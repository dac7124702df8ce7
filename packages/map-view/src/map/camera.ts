import type { Point } from '@mcp-2gis/geo';
import { type LatLng, type Map as LeafletMap, latLng, latLngBounds } from 'leaflet';
import type { Content } from '../content/content.ts';

const STREET_ZOOM = 16;
/** Room for a marker, and on the right and below for the buttons and the credit too. */
const MARGINS = { paddingTopLeft: [24, 24], paddingBottomRight: [60, 36] } satisfies Record<
  string,
  [number, number]
>;
const LABEL_ROOM_PIXELS = 60;

export interface Subject extends Pick<Content, 'center' | 'zoom'> {
  positions: LatLng[];
}

/** Adds each position's mirror image, so that the bounds of them all have this centre. */
function balancedAround({ lat, lon }: Point, positions: LatLng[]): LatLng[] {
  return [
    latLng(lat, lon),
    ...positions.flatMap((each) => [each, latLng(2 * lat - each.lat, 2 * lon - each.lng)]),
  ];
}

/** Decides what the map looks at. It follows its subject until the user moves the map or chooses a place. */
export class Camera {
  #isFollowing = true;

  constructor(
    private readonly map: LeafletMap,
    private readonly subject: () => Subject,
  ) {
    for (const event of ['pointerdown', 'wheel', 'keydown']) {
      map.getContainer().addEventListener(event, () => this.#letGo(), { passive: true });
    }
  }

  /** Frames the subject, with the centre and the zoom that the call asked for. */
  follow(): void {
    this.#isFollowing = true;
    const { positions, center, zoom } = this.subject();
    const framed = center ? balancedAround(center, positions) : positions;
    if (zoom && framed.length > 0)
      this.map.setView(latLngBounds(framed).getCenter(), zoom, { animate: false });
    else this.#frame(framed);
  }

  /** Call when the subject or the map has changed its size. */
  refresh(): void {
    if (this.#isFollowing) this.follow();
  }

  showEverything(): void {
    this.#letGo();
    this.#frame(this.subject().positions);
  }

  /** Moves no more than it must for one position, whose label is so wide. */
  show(positions: LatLng[], labelWidth: number): void {
    const [first] = positions;
    if (!first) return;
    this.#letGo();
    if (positions.length > 1) this.#frame(positions);
    else
      this.map.panInside(first, {
        padding: [Math.max(LABEL_ROOM_PIXELS, labelWidth / 2 + 8), LABEL_ROOM_PIXELS],
      });
  }

  /** Ends on a whole level, where tiles are sharpest. */
  zoomBy(levels: number): void {
    this.#letGo();
    this.map.setZoom(Math.round(this.map.getZoom()) + levels);
  }

  #letGo(): void {
    this.#isFollowing = false;
  }

  #frame(positions: LatLng[]): void {
    if (positions.length === 0) return;
    this.map.fitBounds(latLngBounds(positions), { ...MARGINS, maxZoom: STREET_ZOOM, animate: false });
  }
}
