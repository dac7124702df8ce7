import { MAX_ZOOM } from '@mcp-2gis/client/live-map/requests';
import type { Group } from '@mcp-2gis/client/scene';
import { type Map as LeafletMap, map } from 'leaflet';
import { element, inSight } from '../dom.ts';
import type { Appearance } from '../host/host.ts';
import { Queue } from '../host/queue.ts';
import type { Page } from '../page.ts';
import { Camera, type Subject } from './camera.ts';
import { spreadCaptions } from './captions.ts';
import { Controls } from './controls.ts';
import { Markers } from './markers.ts';
import { Notices } from './notices.ts';
import { Shapes } from './shapes.ts';
import { Tiles } from './tiles.ts';

const MIN_ZOOM = 2;
/** The width within the margins of A4. */
const PAPER_PIXELS = 680;
/** Whole levels could leave the content half as wide as the map. Halves would double the tiles. */
const ZOOM_STEP = 1 / 3;
const LINES_AT_ONCE = 2;
/** Each is a Routing unit. A plan that needs more shows straight lines until one vehicle is chosen. */
const MAX_LINES_UNASKED = 6;
/** How long the street map waits for the lines and areas, which may widen the view and so waste its tiles. */
const SHAPES_WAIT_MS = 1500;

/** Puts the map's layers together, and shows on them what the user has chosen. */
export class MapPane {
  readonly element: HTMLElement;
  readonly #map: LeafletMap;
  readonly #camera: Camera;
  readonly #controls: Controls;
  readonly #markers: Markers;
  readonly #tiles: Tiles;
  readonly #notices: Notices;
  /** Whether the roads of all the tours are too dear to fetch unasked. */
  readonly #isSparing: boolean;
  readonly #shapes: Map<Group, Shapes>;
  readonly #resizes = new ResizeObserver(() => this.#followSize());
  /** A reopened chat draws all its maps again. Those that nobody scrolls to should cost nothing. */
  readonly #seen = inSight(document.documentElement);
  #isInline = false;
  #isRemoved = false;

  constructor(private readonly page: Page) {
    const { scene, selection, server, words } = page;
    const canvas = element('div', { class: 'map', role: 'application', 'aria-label': words.labels.map });
    this.#map = map(canvas, {
      minZoom: MIN_ZOOM,
      maxZoom: MAX_ZOOM,
      zoomSnap: ZOOM_STEP,
      zoomControl: false,
      attributionControl: false,
    });
    // The list says all that the map shows, so a screen reader is spared the markers' bare numbers.
    this.#map.getPane('mapPane')?.setAttribute('aria-hidden', 'true');
    for (const pane of ['areas', 'casings', 'dots']) this.#map.createPane(pane);
    const captions = this.#map.createPane('captions');
    const spread = (): void => spreadCaptions(captions);
    new MutationObserver(spread).observe(captions, { childList: true });
    // Leaflet places the captions again after `zoomend`.
    this.#map.on('zoomend', () => queueMicrotask(spread));
    this.#camera = new Camera(
      this.#map,
      (isWhole) => this.#subject(isWhole),
      () => this.#markers.chosenPositions()[0],
    );
    this.#controls = new Controls(this.#camera, page);
    this.#markers = new Markers(this.#map, page);
    const notices = new Notices(words);
    this.#notices = notices;
    this.#tiles = new Tiles(server, notices);
    const queue = new Queue(() => LINES_AT_ONCE);
    const sources = { page, notices, queue, retry: () => void this.#loadShapes() };
    this.#shapes = new Map(scene.groups.map((group) => [group, new Shapes(group, sources)]));
    const tours = [...this.#shapes].flatMap(([{ role }, shapes]) =>
      role === 'tour' ? shapes.missingLines : [],
    );
    this.#isSparing = tours.length > 1 && tours.reduce((sum, lines) => sum + lines) > MAX_LINES_UNASKED;
    const frame = element('div', { class: 'map-frame' }, canvas, ...this.#controls.elements);
    this.element = element('div', { class: 'map-pane' }, notices.element, frame);

    // Leaflet takes the focus on a click by script, which a browser rings as if a key had moved it.
    canvas.addEventListener('pointerdown', () => canvas.classList.add('clicked'));
    canvas.addEventListener('keyup', () => canvas.classList.remove('clicked'));
    for (const event of ['focus', 'blur']) canvas.addEventListener(event, () => this.#shareWheel());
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
    this.#resizes.observe(this.#map.getContainer());
    this.#showGroups();
    void this.#loadOnceSeen();
  }

  remove(): void {
    this.#isRemoved = true;
    this.#resizes.disconnect();
    this.#map.remove();
  }

  showAs({ isFullScreen, isInline = false }: Appearance): void {
    this.#controls.showFullScreen(isFullScreen);
    this.#isInline = isInline;
    this.#shareWheel();
  }

  showServer(isUp: boolean): void {
    this.#notices.showServer(isUp);
  }

  /** Amid a conversation, the wheel scrolls that until the user has clicked the map. */
  #shareWheel(): void {
    const { scrollWheelZoom } = this.#map;
    if (this.#isInline && !this.#map.getContainer().matches(':focus')) scrollWheelZoom.disable();
    else scrollWheelZoom.enable();
  }

  #isShown(group: Group): boolean {
    return !this.#isRemoved && this.page.selection.shows(group);
  }

  #withholdsRoads(): boolean {
    return this.#isSparing && !this.page.selection.group;
  }

  #showGroups(): void {
    this.element.classList.toggle('straight', this.#withholdsRoads());
    this.#notices.showHint(this.#withholdsRoads() ? this.page.words.roadsOnDemand : undefined);
    for (const [group, { layer }] of this.#shapes) {
      if (this.#isShown(group)) layer.addTo(this.#map);
      else layer.remove();
    }
    this.#camera.follow();
    this.#markers.update();
  }

  async #loadOnceSeen(): Promise<void> {
    await this.#seen;
    await Promise.race([this.#loadShapes(), new Promise((resolve) => setTimeout(resolve, SHAPES_WAIT_MS))]);
    if (this.#isRemoved) return;
    this.#tiles.addTo(this.#map);
    const { scene, selection } = this.page;
    if (scene.opensFirst && !selection.entry) selection.choose(scene.groups[0]?.entries[0]);
  }

  async #loadShapes(): Promise<void> {
    await this.#seen;
    const shown = [...this.#shapes].filter(([group]) => this.#isShown(group));
    await Promise.all(
      shown.map(([group, shapes]) => shapes.load(() => this.#isShown(group) && !this.#withholdsRoads())),
    );
    if (!this.#isRemoved) this.#camera.refresh();
  }

  #showChosen(): void {
    const { scene, selection } = this.page;
    const { entry } = selection;
    const group = entry && scene.groups.find(({ entries }) => entries.includes(entry));
    for (const shapes of this.#shapes.values()) shapes.emphasise(entry, group);
    this.#markers.update();
    const extent = (entry && group && this.#shapes.get(group)?.extentOf(entry)) ?? [];
    this.#camera.show([...this.#markers.chosenPositions(), ...extent], this.#markers.labelWidth());
  }

  #followSize(): void {
    this.#map.invalidateSize({ animate: false });
    this.#camera.refresh();
    // Tiles could not come in time for another size, so paper gets the map as it is, scaled.
    const { x, y } = this.#map.getSize();
    this.element.style.cssText = `--width: ${x}px; --height: ${y}px; --on-paper: ${Math.min(1, PAPER_PIXELS / Math.max(x, y))}`;
  }

  #subject(isWhole = false): Subject {
    const { scene, selection } = this.page;
    const corners = [...this.#shapes]
      .flatMap(([group, { layer }]) => (this.#isShown(group) ? layer.getBounds() : []))
      .flatMap((bounds) => (bounds.isValid() ? [bounds.getSouthWest(), bounds.getNorthEast()] : []));
    const { center, zoom } = selection.group ? {} : scene;
    return { positions: [...this.#markers.positions(isWhole), ...corners], center, zoom };
  }
}
