/** Rewrites Arabic-Indic and Persian digits as ASCII, one character for one. */
export function asciiDigits(text: string): string {
  // Both blocks start at a multiple of 16.
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
