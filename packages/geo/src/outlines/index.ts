export { corridorAround, coverOf } from './corridor.ts';
export { metersToLine } from './plane.ts';
export { ringToWkt, singleRing } from './single-ring.ts';
export { entersRing } from './trespass.ts';
