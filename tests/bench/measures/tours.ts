import type { Measure } from '../report.ts';
import { fewCells } from '../tours/few-cells.ts';
import { knownInstances } from '../tours/known-instances.ts';

export const tours: Measure = async () => {
  const parts = [await knownInstances(), await fewCells()];
  return {
    targets: parts.flatMap(({ targets }) => targets),
    details: parts.flatMap(({ details = [] }) => details),
  };
};
