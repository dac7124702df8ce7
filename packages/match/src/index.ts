export type { Facts, Question } from './align/search.ts';
export { contenders, distinctPlaces, SAME_PLACE_METERS } from './contenders.ts';
export { type Area, isArea, isSameArea, isStreet, isTownType, type MapObject, townOf } from './item.ts';
export { type Judgement, judge } from './judge.ts';
export { plainQuery, readText, type TypedText } from './read/text.ts';
export { STAGES } from './stages.ts';
