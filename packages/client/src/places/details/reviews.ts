import type { Detail } from '../replies.ts';

/** 2GIS sends these as numbers or as strings, and 0 where there are no reviews. */
const positive = (value: number | string | undefined): number | undefined =>
  Number(value) > 0 ? Number(value) : undefined;

export const REVIEWS: Detail = {
  fields: ['items.reviews'],
  read: ({ reviews }) => ({
    reviews: reviews && {
      rating: positive(reviews.general_rating),
      writtenCount: positive(reviews.general_review_count),
      ratingCount: positive(reviews.general_review_count_with_stars),
    },
  }),
};
