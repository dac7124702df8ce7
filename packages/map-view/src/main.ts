import { contentOfCall } from './content/from-call.ts';
import { fill } from './dom.ts';
import { chatHost } from './host/chat.ts';
import type { Appearance, Call } from './host/host.ts';
import { Server } from './host/server.ts';
import { shellHost } from './host/shell.ts';
import { MapPane } from './map/map-pane.ts';
import { messageScreen } from './message.ts';
import { panel } from './panel/panel.ts';
import { Selection } from './selection.ts';
import { wordsFor } from './words/words.ts';

const root = document.documentElement;
const host = 'standalone' in root.dataset ? shellHost() : chatHost();
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const server = new Server(host);

let call: Call = { state: 'running' };
let appearance: Appearance = { locale: navigator.language };
let map: MapPane | undefined;
let selection: Selection | undefined;

function draw(): void {
  const words = wordsFor(appearance.locale);
  const content = contentOfCall(call, words);
  root.lang = words.language;
  map?.remove();
  map = undefined;
  host.setCompact?.('headline' in content && !content.isLoading);
  if ('headline' in content) {
    fill(document.body, messageScreen(content));
    return;
  }
  document.title = `${content.title} · ${words.brand}`;
  selection = new Selection();
  const page = { content, selection, words, host, server };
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
  .start({ showCall, showAs })
  .catch((error) => showCall({ state: 'done', arguments: {}, text: String(error) }));
