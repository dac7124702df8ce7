export type { Facts, Question } from './align/town.ts';
export { contenders, distinctPlaces, SAME_PLACE_METERS } from './contenders.ts';
export { type Area, isArea, isSameArea, isStreet, isTownType, type MapObject, townOf } from './item.ts';
export { type Judgement, judge } from './judge.ts';
export { STAGES } from './stages.ts';
export { plainQuery, readText, type TypedText } from './text.ts';
