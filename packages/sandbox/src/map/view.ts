import type { Point } from '../geometry.ts';
import type { Pixel } from './canvas.ts';

export interface View {
  /** Output pixels for each nominal one: 2 with @2x. */
  density: number;
  pixelsPerMetre: number;
  project(point: Point): Pixel;
}

export interface Frame {
  width: number;
  height: number;
  density: number;
  centre?: Point;
  zoom?: number;
}

export const TILE_PIXELS = 256;
const EQUATOR_METRES = 40_075_017;
const MAX_LATITUDE = 85.0511;
const MAX_FITTED_ZOOM = 16;
const MARGIN_PIXELS = 36;

/** Web Mercator, with the world as a unit square. */
function mercator({ lat, lon }: Point): Pixel {
  const radians = (Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lat)) * Math.PI) / 180;
  return [lon / 360 + 0.5, 0.5 - Math.asinh(Math.tan(radians)) / (2 * Math.PI)];
}

/** The view of one square of the XYZ grid. */
export function tileView(z: number, x: number, y: number, density: number): View {
  const [across, down] = [(x + 0.5) / 2 ** z, (y + 0.5) / 2 ** z];
  const centre = {
    lat: (Math.atan(Math.sinh((0.5 - down) * 2 * Math.PI)) * 180) / Math.PI,
    lon: (across - 0.5) * 360,
  };
  return viewOf({ width: TILE_PIXELS, height: TILE_PIXELS, density, centre, zoom: z }, []);
}

/** A frame's view. The centre and the zoom that it lacks are fitted to `content`. */
export function viewOf({ width, height, density, centre, zoom }: Frame, content: Point[]): View {
  const positions = content.map(mercator);
  const axis = (index: 0 | 1, pixels: number) => {
    const low = positions.reduce((least, position) => Math.min(least, position[index]), Infinity);
    const high = positions.reduce((most, position) => Math.max(most, position[index]), -Infinity);
    const middle = centre ? mercator(centre)[index] : (low + high) / 2;
    const span = 2 * Math.max(high - middle, middle - low, 0);
    return { middle, zoom: Math.floor(Math.log2((pixels - 2 * MARGIN_PIXELS) / (span * TILE_PIXELS))) };
  };
  const [across, down] = [axis(0, width), axis(1, height)];
  const scale =
    TILE_PIXELS * density * 2 ** (zoom ?? Math.max(1, Math.min(across.zoom, down.zoom, MAX_FITTED_ZOOM)));
  return {
    density,
    pixelsPerMetre: (scale * Math.cosh((0.5 - down.middle) * 2 * Math.PI)) / EQUATOR_METRES,
    project(point) {
      const [x, y] = mercator(point);
      return [
        (x - across.middle) * scale + (width * density) / 2,
        (y - down.middle) * scale + (height * density) / 2,
      ];
    },
  };
}
