import type { Color } from '@mcp-2gis/client/scene';

/** White text is readable on each of these, and each stands out on a light map and on a dark one. */
const NAMED: Record<Color, string> = {
  blue: '#1f6feb',
  red: '#d92d4b',
  green: '#13854b',
  purple: '#8a4fe0',
  teal: '#0b8290',
  pink: '#c9358f',
  orange: '#cf4e0c',
  olive: '#6b7d0e',
  brown: '#99613f',
  grey: '#667085',
  yellow: '#a17800',
  black: '#30343c',
  slate: '#58627a',
  amber: '#b36200',
};

const LIGHT_FROM = 160;

export const hexOf = (color: Color): string =>
  /^#[\da-f]{6}$/i.test(color) ? color : (NAMED[color] ?? hexOf('blue'));

/** The colour of text on this one. A line of the metro may well be yellow. */
export function inkOn(color: Color): string {
  const [red = 0, green = 0, blue = 0] = (hexOf(color).match(/\w\w/g) ?? []).map((pair) =>
    Number.parseInt(pair, 16),
  );
  return 0.3 * red + 0.59 * green + 0.11 * blue < LIGHT_FROM ? '#fff' : '#1a1f29';
}
