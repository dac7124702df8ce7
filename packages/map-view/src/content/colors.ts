// White text is readable on each of these, and each stands out on a light map and on a dark one.

const NAMED = {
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
};

const BY_NAME = new Map(Object.entries(NAMED));
const FOR_VEHICLES = Object.values(NAMED);

export const MAIN_COLOR = NAMED.blue;
export const NEUTRAL_COLOR = '#475063';
export const DOUBT_COLOR = '#b36200';

export const namedColor = (name = ''): string => BY_NAME.get(name) ?? MAIN_COLOR;

export const vehicleColor = (index: number): string =>
  FOR_VEHICLES[index % FOR_VEHICLES.length] ?? MAIN_COLOR;
