const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
const NUMBER = /^\s*[+-]\d[\d\s]*(?:[.,]\d+)*(?:e[+-]?\d+)?%?$/i;
/** With a space or a bracket between its digits it is no valid formula. `+7-900-555-01-01` is one, and gives -1450. */
const PHONE_NUMBER = /^\s*\+(?=(?:\D*\d){7})(?=.*\d[ ()]+\d)[\d\s()-]+$/;
const DASHES = /^\s*-+\s*$/;

/** Puts an apostrophe before text that a spreadsheet program would run as a formula. */
export function defused(text: string): string {
  if (!FORMULA_START.test(text)) return text;
  return NUMBER.test(text) || PHONE_NUMBER.test(text) || DASHES.test(text) ? text : `'${text}`;
}

/** The text as it was before `defused`. */
export function undefused(text: string): string {
  return text.startsWith("'") && defused(text.slice(1)) === text ? text.slice(1) : text;
}
