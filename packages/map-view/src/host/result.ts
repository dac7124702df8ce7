import { type ChatResult, type NoScene, type Scene, sceneInChat } from '@mcp-2gis/client/scene';
import { errorCodeIn } from './trouble.ts';

/** A chat passes a failure on as a text that is no result, and may have cut a result short. */
export function sceneOfText(text: string, given: Record<string, unknown>): Scene | NoScene {
  try {
    const result: ChatResult = JSON.parse(text);
    return sceneInChat(result, given);
  } catch {
    return { failure: errorCodeIn(text) };
  }
}
