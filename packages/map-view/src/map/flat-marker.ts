import { Marker, type Point } from 'leaflet';

/** Leaflet places a marker by a 3D transform, which makes it a layer of its own. Hundreds of layers make a drag stutter. */
export class FlatMarker extends Marker {
  /** Replaces Leaflet's method of this name. */
  protected _setPos({ x, y }: Point): void {
    const style = this.getElement()?.style;
    if (!style) return;
    style.transform = `translate(${x}px, ${y}px)`;
    style.zIndex = String(y + (this.options.zIndexOffset ?? 0));
  }
}
