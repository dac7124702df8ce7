import type { Scene } from '@mcp-2gis/client/scene';
import type { Point } from '@mcp-2gis/geo';
import { type LatLng, type Map as LeafletMap, latLng, latLngBounds } from 'leaflet';

const STREET_ZOOM = 16;
/** Room for a marker, and on the right and below for the buttons and the credit too. */
const MARGINS = { paddingTopLeft: [28, 28], paddingBottomRight: [60, 36] } satisfies Record<
  string,
  [number, number]
>;
const LABEL_ROOM_PIXELS = 60;
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, _: -1 };

export interface Subject extends Pick<Scene, 'center' | 'zoom'> {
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
    private readonly subject: (isWhole?: boolean) => Subject,
    private readonly chosen: () => LatLng | undefined,
  ) {
    for (const event of ['pointerdown', 'wheel', 'keydown']) {
      map.getContainer().addEventListener(event, () => this.#letGo(), { passive: true });
    }
    // With Shift, which most keyboards need for a plus, Leaflet would zoom three levels.
    const zoomByKey = (event: KeyboardEvent): void => {
      const levels = ZOOM_KEYS[event.key];
      if (!levels || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.zoomBy(levels);
    };
    map.getContainer().addEventListener('keydown', zoomByKey);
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
    this.#frame(this.subject(true).positions);
  }

  /** Moves no more than it must for one position, whose label is so wide. */
  show(positions: LatLng[], labelWidth: number): void {
    const [first] = positions;
    if (!first) return;
    this.#letGo();
    if (positions.length > 1) this.#frame(positions);
    else {
      // A phone's map may be smaller than the room that a label wants.
      const half = this.map.getSize().divideBy(2);
      const across = Math.min(half.x, Math.max(LABEL_ROOM_PIXELS, labelWidth / 2 + 8));
      this.map.panInside(first, { padding: [across, Math.min(half.y, LABEL_ROOM_PIXELS)], animate: false });
    }
  }

  /** Ends on a whole level, where tiles are sharpest. A chosen place that is in view stays where it is. */
  zoomBy(levels: number): void {
    this.#letGo();
    const zoom = Math.round(this.map.getZoom()) + levels;
    const chosen = this.chosen();
    if (chosen && this.map.getBounds().contains(chosen)) this.map.setZoomAround(chosen, zoom);
    else this.map.setZoom(zoom);
  }

  #letGo(): void {
    this.#isFollowing = false;
  }

  #frame(positions: LatLng[]): void {
    if (positions.length === 0) return;
    this.map.fitBounds(latLngBounds(positions), { ...MARGINS, maxZoom: STREET_ZOOM, animate: false });
  }
}
