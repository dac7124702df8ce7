import type { Entry } from '@mcp-2gis/client/scene';
import { button } from '../dom.ts';
import type { Page } from '../page.ts';

/** A candidate's button, which tells the conversation that it is the place meant. */
export function chooser(entry: Entry, { words, host, selection, say }: Page): HTMLElement | undefined {
  const { replaces, title, subtitle = [] } = entry;
  const { tell } = host;
  if (!replaces || !tell) return undefined;
  const place = subtitle.length > 0 ? `${say(title)} (${say(...subtitle)})` : say(title);
  // The message goes in the user's name, so a name from 2GIS is quoted to stay data.
  const message = words.choice(JSON.stringify(replaces.input), JSON.stringify(place), replaces.with);

  const choose = button(
    { class: 'choose', 'aria-description': place, 'aria-live': 'polite' },
    async () => {
      // A disabled button would lose the keyboard's focus.
      if (choose.hasAttribute('aria-disabled')) return;
      choose.setAttribute('aria-disabled', 'true');
      if (await tell(message)) {
        for (const other of choose.closest('.candidates')?.querySelectorAll('.choose') ?? []) {
          // The last choice stands, so an earlier one can be made again.
          other.textContent = other === choose ? words.chosen : words.choose;
          if (other !== choose) other.removeAttribute('aria-disabled');
        }
        return;
      }
      // Where the chat takes no messages, the card shows what to write in it.
      choose.removeAttribute('aria-disabled');
      selection.choose(entry);
    },
    words.choose,
  );
  return choose;
}
