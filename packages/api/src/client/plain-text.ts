import { decodeHTMLStrict } from 'entities/decode';

const NEEDS_CLEANING = /[<>&\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|\]\(|!\[/u;
// No part of these patterns can run past the start of the next match, so a search takes linear time.
const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*|\/)?>/gi;
const COMMENT = /<!--[^<>]*-->/g;
const WEB_LINK = /!?\[([^[\]]+)\]\(https?:[^()]*\)/gi;
const NEED_NO_CLOSING = new Set(['br', 'hr', 'img', 'li', 'p']);

/** After its name, a tag has attributes or nothing. `<Coffee Like>` has a word. */
const couldBeTag = (afterName = ''): boolean => afterName.includes('=') || /^\/?$/.test(afterName.trim());

/** A business may well be called `<Strong>`, so a tag is markup only if it is both opened and closed. */
function withoutTags(text: string): string {
  const [opened, closed] = [new Set<string>(), new Set<string>()];
  for (const [, slash, name = '', afterName] of text.matchAll(TAG)) {
    if (couldBeTag(afterName)) (slash ? closed : opened).add(name.toLowerCase());
  }
  const isElement = (name: string): boolean =>
    NEED_NO_CLOSING.has(name) || (opened.has(name) && closed.has(name));
  return text
    .replace(COMMENT, ' ')
    .replace(TAG, (tag, _, name: string, afterName?: string) =>
      couldBeTag(afterName) && isElement(name.toLowerCase()) ? ' ' : tag,
    );
}

/** Keeps every word, in a form that neither HTML nor Markdown takes for a tag, an image or a link. */
function inert(text: string): string {
  return text.replaceAll('<', '‹').replaceAll('>', '›').replaceAll('![', '! [').replaceAll('](', '] (');
}

/** Businesses write their own names and descriptions, so 2GIS's text may hold markup and invisible characters. */
export function plainText(raw: string): string {
  if (!NEEDS_CLEANING.test(raw)) return raw;
  const visible = decodeHTMLStrict(raw).replace(/\p{Cf}/gu, '');
  return inert(withoutTags(visible).replace(WEB_LINK, '$1'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
