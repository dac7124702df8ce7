import type { Question } from '../align/town.ts';

export type Match =
  | 'exact'
  | 'street'
  | 'area'
  | 'house_variant'
  | 'unverified'
  | 'other_house'
  | 'other_city'
  | 'similar_name';

/** What one stage holds against an item. `street` and `area` mean that the item is only that. */
export interface Finding {
  match: Match;
  reason: string;
  /** Its answer may change the finding. */
  question?: Question;
}

export const doubt = (reason: string, question?: Question): Finding => ({
  match: 'unverified',
  reason,
  question,
});
export const otherName = (reason: string): Finding => ({ match: 'similar_name', reason });
