import type { Alignment } from './align/align.ts';
import type { Finding } from './stages/finding.ts';
import { checkHouse, checkPrecision } from './stages/house.ts';
import { checkName } from './stages/name.ts';
import { checkOtherWords } from './stages/other-words.ts';
import { checkStreet } from './stages/street.ts';
import { checkPostcode, checkRegion, checkTown } from './stages/town.ts';

/** Each stage says what it holds against an item, if anything. The first contradiction names the match. */
export const STAGES: Record<string, (alignment: Alignment) => Finding | undefined> = {
  street: checkStreet,
  name: checkName,
  region: checkRegion,
  town: checkTown,
  postcode: checkPostcode,
  precision: checkPrecision,
  house: checkHouse,
  'other-words': checkOtherWords,
};
