import type { Scene, Text } from '@mcp-2gis/client/scene';
import type { Host } from './host/host.ts';
import type { Server } from './host/server.ts';
import type { Selection } from './selection.ts';
import type { Words } from './words/words.ts';

/** What every part of a drawn page shares. */
export interface Page {
  scene: Scene;
  selection: Selection;
  words: Words;
  /** Words the texts of the scene, with dots between them. */
  say(...texts: Text[]): string;
  host: Host;
  server: Server;
}
