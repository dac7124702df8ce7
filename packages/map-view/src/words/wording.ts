// What each language must have for the codes of a scene.
import type { ErrorCode } from '@mcp-2gis/client/error';
import type { Label, Phrase, PhraseFields } from '@mcp-2gis/client/scene';
import type { Figures } from './figures.ts';

export type Wordings<Code extends Phrase['say']> = {
  [Each in Code]: (phrase: Phrase<Each>, figures: Figures) => string;
};

export interface SceneWords {
  labels: Record<Label, string>;
  phrases: Wordings<keyof PhraseFields>;
  failures: Record<ErrorCode, string>;
}

/** The words for a code of the server's, where the page has any. */
export const lookUp = (table: Record<string, string>, code = ''): string | undefined =>
  Object.hasOwn(table, code) ? table[code] : undefined;
