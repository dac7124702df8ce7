import type { Content } from './content/content.ts';
import type { Host } from './host/host.ts';
import type { Server } from './host/server.ts';
import type { Selection } from './selection.ts';
import type { Words } from './words/words.ts';

/** What every part of a drawn page shares. */
export interface Page {
  content: Content;
  selection: Selection;
  words: Words;
  host: Host;
  server: Server;
}
