import type { Point } from '@mcp-2gis/geo';
import { type LatLng, type Map as LeafletMap, latLng, latLngBounds, map } from 'leaflet';
import type { Group } from '../content/content.ts';
import { button, element, fill, type IconName, icon, inSight } from '../dom.ts';
import { Queue } from '../host/queue.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { MAX_ZOOM } from '../requests.ts';
import { Markers } from './markers.ts';
import { Notices } from './notices.ts';
import { Shapes } from './shapes.ts';
import { Tiles } from './tiles.ts';

const MIN_ZOOM = 2;
const STREET_ZOOM = 16;
const MARGIN_PIXELS = 24;
const LINES_AT_ONCE = 2;
/** How long the street map waits for the lines and areas, which may widen the view and so waste its tiles. */
const SHAPES_WAIT_MS = 1500;

const tool = (name: IconName, label: string, onClick: () => void): HTMLElement =>
  button({ 'aria-label': label, title: label }, onClick, icon(name));

/** Adds each position's mirror image, so that the bounds of them all have this centre. */
function balancedAround({ lat, lon }: Point, positions: LatLng[]): LatLng[] {
  return [
    latLng(lat, lon),
    ...positions.flatMap((each) => [each, latLng(2 * lat - each.lat, 2 * lon - each.lng)]),
  ];
}

/** The map with its buttons, notices and credit. */
export class MapPane {
  readonly element: HTMLElement;
  readonly #map: LeafletMap;
  readonly #markers: Markers;
  readonly #notices: Notices;
  readonly #tiles: Tiles;
  readonly #shapes: Map<Group, Shapes>;
  readonly #fullScreen = element('div', { class: 'tool-group' });
  readonly #resizes = new ResizeObserver(() => this.#followSize());
  /** A reopened chat draws all its maps again. Those that nobody scrolls to should cost nothing. */
  readonly #seen = inSight(document.documentElement);
  /** The map keeps fitting its content until the user moves it or chooses a place. */
  #isFitted = true;
  #isRemoved = false;

  constructor(private readonly page: Page) {
    const { content, selection, server, words } = page;
    const canvas = element('div', { class: 'map', role: 'application', 'aria-label': words.map });
    this.#map = map(canvas, {
      minZoom: MIN_ZOOM,
      maxZoom: MAX_ZOOM,
      zoomControl: false,
      attributionControl: false,
    });
    this.#map.createPane('areas');
    this.#map.createPane('casings');
    this.#markers = new Markers(this.#map, page);
    this.#notices = new Notices(words);
    this.#tiles = new Tiles(server, this.#notices);
    const sources = {
      server,
      notices: this.#notices,
      queue: new Queue(() => LINES_AT_ONCE),
      retry: () => void this.#loadShapes(),
    };
    this.#shapes = new Map(content.groups.map((group) => [group, new Shapes(group, sources)]));
    this.element = element(
      'div',
      { class: 'map-pane' },
      canvas,
      this.#notices.element,
      this.#tools(),
      this.#credit(),
    );

    for (const event of ['pointerdown', 'wheel', 'keydown']) {
      canvas.addEventListener(event, () => this.#stopFitting(), { passive: true });
    }
    this.#map.on('click', () => selection.choose(undefined));
    selection.onChange('group', () => {
      this.#showGroups();
      void this.#loadShapes();
    });
    selection.onChange('entry', () => this.#showChosen());
  }

  /** Call once the element is in the document, where it has a size. */
  open(): void {
    this.#map.invalidateSize().setView([0, 0], MIN_ZOOM);
    this.#resizes.observe(this.element);
    this.#showGroups();
    void this.#loadShapesThenTiles();
  }

  remove(): void {
    this.#isRemoved = true;
    this.#resizes.disconnect();
    this.#map.remove();
  }

  showFullScreen(isFullScreen: boolean | undefined): void {
    const { words, host } = this.page;
    const name = isFullScreen ? 'shrink' : 'expand';
    const toggle = (): void => host.setFullScreen?.(!isFullScreen);
    fill(this.#fullScreen, isFullScreen !== undefined && tool(name, words[name], toggle));
  }

  #tools(): HTMLElement {
    const { words } = this.page;
    const zoomBy = (levels: number) => (): void => {
      this.#stopFitting();
      this.#map.setZoom(this.#map.getZoom() + levels);
    };
    return element(
      'div',
      { class: 'tools' },
      element(
        'div',
        { class: 'tool-group' },
        tool('plus', words.zoomIn, zoomBy(1)),
        tool('minus', words.zoomOut, zoomBy(-1)),
      ),
      element(
        'div',
        { class: 'tool-group' },
        tool('fit', words.fit, () => this.#fit()),
      ),
      this.#fullScreen,
    );
  }

  #credit(): HTMLElement {
    const { content, words, host } = this.page;
    return element(
      'p',
      { class: 'credit' },
      content.isSandbox && element('span', {}, words.sandbox),
      linkTo('https://2gis.ru', '© 2GIS', host),
    );
  }

  #isShown(group: Group): boolean {
    return !this.#isRemoved && this.page.selection.shows(group);
  }

  #showGroups(): void {
    for (const [group, { layer }] of this.#shapes) {
      if (this.#isShown(group)) layer.addTo(this.#map);
      else layer.remove();
    }
    this.#markers.update();
    this.#frameContent();
  }

  async #loadShapesThenTiles(): Promise<void> {
    await this.#seen;
    await Promise.race([this.#loadShapes(), new Promise((resolve) => setTimeout(resolve, SHAPES_WAIT_MS))]);
    if (!this.#isRemoved) this.#tiles.addTo(this.#map);
  }

  async #loadShapes(): Promise<void> {
    await this.#seen;
    const shown = [...this.#shapes].filter(([group]) => this.#isShown(group));
    await Promise.all(shown.map(([group, shapes]) => shapes.load(() => this.#isShown(group))));
    if (this.#isFitted && !this.#isRemoved) this.#frameContent();
  }

  #showChosen(): void {
    this.#markers.update();
    const positions = this.#markers.chosenPositions();
    if (positions.length === 0) return;
    this.#stopFitting();
    const [only] = positions;
    if (only && positions.length === 1) this.#map.panInside(only, { padding: [60, 60] });
    else this.#frame(positions);
  }

  #followSize(): void {
    this.#map.invalidateSize({ animate: false });
    if (this.#isFitted) this.#frameContent();
  }

  #stopFitting(): void {
    this.#isFitted = false;
  }

  #contentPositions(): LatLng[] {
    const bounds = [...this.#shapes].flatMap(([group, { layer }]) =>
      this.#isShown(group) ? layer.getBounds() : [],
    );
    const corners = bounds.flatMap((each) =>
      each.isValid() ? [each.getSouthWest(), each.getNorthEast()] : [],
    );
    return [...this.#markers.positions(), ...corners];
  }

  #fit(): void {
    this.#stopFitting();
    this.#frame(this.#contentPositions());
  }

  /** As `#fit`, but with the centre and the zoom that the call asked for. */
  #frameContent(): void {
    this.#isFitted = true;
    const { center, zoom } = this.page.selection.group ? {} : this.page.content;
    const positions = this.#contentPositions();
    this.#frame(center ? balancedAround(center, positions) : positions, zoom);
  }

  #frame(positions: LatLng[], zoom?: number): void {
    if (positions.length === 0) return;
    const bounds = latLngBounds(positions);
    if (zoom) this.#map.setView(bounds.getCenter(), zoom, { animate: false });
    else
      this.#map.fitBounds(bounds, {
        padding: [MARGIN_PIXELS, MARGIN_PIXELS],
        maxZoom: STREET_ZOOM,
        animate: false,
      });
  }
}
