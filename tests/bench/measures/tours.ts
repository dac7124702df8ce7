import type { Measure } from '../report.ts';
import { largeInstances, smallInstances } from '../tours/known-instances.ts';

export const tours: Measure = async () => {
  const parts = [await smallInstances(), await largeInstances()];
  return {
    targets: parts.flatMap(({ targets }) => targets),
    details: parts.flatMap(({ details = [] }) => details),
  };
};
