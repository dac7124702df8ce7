import type { NoScene, Scene } from '@mcp-2gis/client/scene';

export type Call = { state: 'running' | 'cancelled' } | { state: 'done'; scene: Scene | NoScene };

export interface Appearance {
  locale: string;
  /** Undefined follows the system. */
  theme?: 'light' | 'dark';
  /** Absent where the page cannot change its size. */
  isFullScreen?: boolean;
  /** Whether the page stands amid a conversation that scrolls. */
  isInline?: boolean;
}

export interface Contents {
  text?: string;
  /** Base64. */
  blob?: string;
}

/** What the page runs in: a chat, or the `view` command's server. */
export interface Host {
  start(page: {
    showCall(call: Call): void;
    showAs(appearance: Appearance): void;
    showServer(isUp: boolean): void;
  }): Promise<void>;
  read(uri: string): Promise<Contents>;
  /** Absent where a plain link works. */
  openLink?(url: string): void;
  /** Says something in the user's name, and resolves with whether the chat took it. Absent outside a chat. */
  tell?(text: string): Promise<boolean>;
  /** A failure's message needs less room than a map. */
  setCompact?(isCompact: boolean): void;
  setFullScreen?(isFullScreen: boolean): void;
}
