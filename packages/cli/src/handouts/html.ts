// Markup in which every value is text, unless it is markup made here.

class Markup {
  constructor(readonly text: string) {}
}

export type Html = Markup;
/** What is absent or false adds nothing. */
export type Content = Html | string | number | false | undefined | Content[];

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(/(?![\t\n])\p{Cc}/gu, '');

function textOf(content: Content): string {
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (content instanceof Markup) return content.text;
  return content === undefined || content === false ? '' : escaped(String(content));
}

export const html = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Markup(parts.map((part, index) => part + textOf(values[index])).join(''));

/** For the inside of a string in a style sheet, where entities mean nothing. */
export const cssText = (text: string): string =>
  [...text].map((character) => `\\${character.codePointAt(0)?.toString(16)} `).join('');
