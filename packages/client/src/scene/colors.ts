import type { Color } from './scene.ts';

export const MAIN = 'blue';
export const NEUTRAL = 'slate';
export const DOUBT = 'amber';

const cycle =
  (colors: [Color, ...Color[]]) =>
  (index: number): Color =>
    colors[index % colors.length] ?? colors[0];

/** For vehicles, rides and whatever else stands side by side. */
export const nthColor = cycle([
  MAIN,
  'red',
  'green',
  'purple',
  'teal',
  'pink',
  'orange',
  'olive',
  'brown',
  'yellow',
]);

/** From near to far. */
export const areaColor = cycle([
  'green',
  'yellow',
  'orange',
  'red',
  'purple',
  'teal',
  'pink',
  'brown',
  'olive',
  'grey',
]);
