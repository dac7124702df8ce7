import type { NoScene, Scene } from '@mcp-2gis/client/scene';
import { fill } from './dom.ts';
import { chatHost } from './host/chat.ts';
import type { Appearance, Call } from './host/host.ts';
import { Server } from './host/server.ts';
import { shellHost } from './host/shell.ts';
import { MapPane } from './map/map-pane.ts';
import { failureScreen, loadingScreen } from './message.ts';
import { panel } from './panel/panel.ts';
import { Selection } from './selection.ts';
import { failureHeadline, sayerOf, wordsFor } from './words/words.ts';

const root = document.documentElement;
const host = 'standalone' in root.dataset ? shellHost() : chatHost();
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const server = new Server(host);

let call: Call = { state: 'running' };
let appearance: Appearance = { locale: navigator.language };
let map: MapPane | undefined;
let selection: Selection | undefined;

const hasPlaces = (scene: Scene | NoScene): boolean => 'groups' in scene && scene.groups.length > 0;

function draw(): void {
  const words = wordsFor(appearance.locale);
  root.lang = words.language;
  map?.remove();
  map = undefined;
  const scene = call.state === 'done' ? call.scene : undefined;
  host.setCompact?.(call.state === 'cancelled' || (scene !== undefined && !hasPlaces(scene)));
  if (!scene) {
    fill(
      document.body,
      call.state === 'running' ? loadingScreen(words.loading) : failureScreen(words.cancelled),
    );
    return;
  }
  if ('failure' in scene) {
    fill(document.body, failureScreen(failureHeadline(scene.failure, words), scene.argument));
    return;
  }
  const say = sayerOf(words, scene.since);
  if (!hasPlaces(scene)) {
    fill(document.body, failureScreen(words.labels.nothingFound));
    return;
  }
  document.title = say(scene.title, words.brand);
  selection = new Selection(scene);
  const page = { scene, selection, words, say, host, server };
  map = new MapPane(page);
  // The map comes first, or Tab would reach it only after every stop.
  fill(document.body, map.element, panel(page));
  map.open();
  map.showAs(appearance);
}

function applyTheme(): void {
  root.dataset.theme = appearance.theme ?? (systemIsDark.matches ? 'dark' : 'light');
}

function showCall(next: Call): void {
  call = next;
  draw();
}

function showAs(next: Appearance): void {
  appearance = next;
  applyTheme();
  if (wordsFor(next.locale).language !== root.lang) draw();
  map?.showAs(next);
}

addEventListener('keydown', ({ key }) => key === 'Escape' && selection?.choose(undefined));
systemIsDark.addEventListener('change', applyTheme);
applyTheme();
draw();
host
  .start({ showCall, showAs, showServer: (isUp) => map?.showServer(isUp) })
  .catch(() => showCall({ state: 'done', scene: { failure: '' } }));
