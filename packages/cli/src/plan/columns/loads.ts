import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn, type Unit } from '../../cells/amount.ts';
import { listColumns } from '../../columns/find.ts';
import { anyOf, type OrderRole, wordsOf } from '../../columns/roles.ts';
import type { Flags } from '../../command.ts';
import type { Fleet } from '../fleet/read.ts';

import type { Choosing } from './choosing.ts';

/** What the vehicles are limited by. A column that no limit needs is not read. */
export interface Limits {
  hasCapacity: boolean;
  hasVolume: boolean;
  hasSkills: boolean;
  /** Of the capacity, where the fleet names its unit. */
  measure?: Unit['measure'];
  volumeMeasure?: Unit['measure'];
}

/** What a capacity may limit, in the order of preference. */
const LOADS: Record<Unit['measure'] | 'any', OrderRole[]> = {
  any: ['load', 'volume', 'pieces'],
  weight: ['load', 'pieces'],
  volume: ['volume'],
  pallets: ['pieces'],
  pieces: ['pieces', 'quantity'],
};
const FOR_EACH_PIECE = anyOf('ед|единицы|за шт|1 шт|штуки|unit|each|per item');

export function limitsOf(flags: Flags, fleet: Fleet | undefined): Limits {
  const { vehicles = [], units } = fleet ?? {};
  return {
    hasCapacity: flags.capacity !== undefined || vehicles.some(({ capacity }) => capacity !== undefined),
    hasVolume: vehicles.some(({ volume }) => volume !== undefined),
    hasSkills: vehicles.some(({ skills }) => skills.length > 0),
    measure: units?.capacity?.measure,
    volumeMeasure: units?.volume?.measure,
  };
}

export function takeLoads(choosing: Choosing, limits: Limits, flags: Flags): void {
  const { table } = choosing;
  // A limit in tonnes says nothing of pallets.
  const amountsFor = (measure: Unit['measure'] | undefined, roles: OrderRole[]): number[] => {
    const fits = (column: number): boolean => {
      const own = amountsIn(table, column).unit?.measure;
      return !choosing.takenFor('volume').includes(column) && (!own || !measure || own === measure);
    };
    return roles.map((role) => choosing.columnsOf(role).filter(fits)).find(({ length }) => length > 0) ?? [];
  };
  const { hasCapacity, hasVolume, hasSkills, measure, volumeMeasure } = limits;
  if (hasVolume) choosing.take('volume', amountsFor(volumeMeasure, LOADS[volumeMeasure ?? 'volume']));
  if (hasSkills) choosing.take('needs');
  if (hasCapacity && !choosing.take('load', amountsFor(measure, LOADS[measure ?? 'any'])) && flags.capacity)
    throw new StartupError(
      `--capacity needs the orders' loads. Name their column with --load-column. ${listColumns(table)}`,
    );
}

/** A quantity counts only beside the load of one piece. Gives its column where it is dropped beside another load. */
export function dropNeedlessQuantity(choosing: Choosing): number | undefined {
  const { table, taken, flagged } = choosing;
  const weighed = choosing.takenFor('load', 'volume');
  if (flagged.has('quantity') || weighed.some((column) => FOR_EACH_PIECE.test(wordsOf(table.nameOf(column)))))
    return undefined;
  const pieces = choosing
    .takenFor('quantity')
    .find((column) => weighed.length > 0 && !weighed.includes(column));
  taken.delete('quantity');
  return pieces;
}
