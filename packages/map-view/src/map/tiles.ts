import { type Coords, type DoneCallback, GridLayer } from 'leaflet';
import { element } from '../dom.ts';
import { Queue } from '../host/queue.ts';
import type { Server } from '../host/server.ts';
import type { Notices } from './notices.ts';

const TILES_AT_ONCE = 6;

/** The street map, relayed by the server, since the page has neither the key nor a network. */
export class Tiles extends GridLayer {
  /** The first tile goes alone, so that a key without tiles is refused only once. */
  #isProven = false;
  readonly #queue = new Queue(() => (this.#isProven ? TILES_AT_ONCE : 1));

  constructor(
    private readonly server: Server,
    private readonly notices: Notices,
  ) {
    // Each tile costs a unit, so none is fetched for the ground that the map only passes over.
    super({ updateWhenIdle: true, updateWhenZooming: false });
  }

  protected override createTile({ z, x, y }: Coords, done: DoneCallback): HTMLElement {
    const tile = element('img', { role: 'presentation' });
    tile.addEventListener('load', () => done(undefined, tile));
    const load = async (): Promise<void> => {
      const address = await this.notices.watch('tiles', this.server.tile({ z, x, y }), () => this.#retry());
      if (!address) return;
      this.#isProven = true;
      tile.src = address;
    };
    void this.#queue.run(() => tile.isConnected && !this.notices.isBlocked('tiles'), load);
    return tile;
  }

  /** Between whole levels, Leaflet's `redraw` asks for tiles of a fractional zoom, which do not exist. */
  #retry(): void {
    const map = this._map;
    if (map) this.remove().addTo(map);
  }
}
