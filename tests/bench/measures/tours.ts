import type { Measure } from '../report.ts';
import { fewCells, thousandOrders } from '../tours/few-cells.ts';
import { largeInstances, smallInstances } from '../tours/known-instances.ts';

export const tours: Measure = async () => {
  // The peak of memory is the process's, so what is measured by it comes first.
  const parts = [await thousandOrders(), await smallInstances(), await largeInstances(), await fewCells()];
  return {
    targets: parts.flatMap(({ targets }) => targets),
    details: parts.flatMap(({ details = [] }) => details),
  };
};
