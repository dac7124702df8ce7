import type { Item } from './item.ts';

/** 2GIS sends these as numbers or as strings, and 0 where there are no reviews. */
const positive = (value: number | string | undefined): number | undefined =>
  Number(value) > 0 ? Number(value) : undefined;

export const ratingOf = (item: Item): number | undefined => positive(item.reviews?.general_rating);
export const reviewCountOf = (item: Item): number | undefined => positive(item.reviews?.general_review_count);
