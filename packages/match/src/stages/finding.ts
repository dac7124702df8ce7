import type { Question } from '../align/search.ts';

type Acceptable = 'exact' | 'street' | 'area' | 'house_variant' | 'unverified';
export type Match = Acceptable | 'other_house' | 'other_city' | 'similar_name';

/** What one stage holds against an item. `street` and `area` mean that the item is only that. */
export interface Finding {
  match: Match;
  reason: string;
  /** Its answer may change the finding. */
  question?: Question;
}

export const doubt = (reason: string): Finding => ({ match: 'unverified', reason });
export const otherName = (reason: string): Finding => ({ match: 'similar_name', reason });
export const otherCity = (reason: string): Finding => ({ match: 'other_city', reason });
