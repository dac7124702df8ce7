// The schemas that a tool's YAML can name with `shared:`.
export { locale } from './locale.ts';
export { marker } from './marker.ts';
export { place, rowPlace } from './place.ts';
export { openAt, time } from './time.ts';
