import type { AddressColumn } from '../../columns/address-columns.ts';
import { CLOSING_ROLES, type OrderRole } from '../../columns/roles.ts';
import type { Flags } from '../../command.ts';
import type { Input } from '../../input.ts';
import type { Fleet } from '../fleet/read.ts';

import { Choosing } from './choosing.ts';
import { holdsOnlyStatuses } from './evidence.ts';
import { dropNeedlessQuantity, limitsOf, takeLoads } from './loads.ts';
import { pickupColumns, pickupPointColumns, takePoint } from './places.ts';
import { takeTimes } from './times.ts';
import { unusedColumns } from './unused.ts';

export interface OrderColumns {
  /** The columns that were taken. Most roles have one at most. */
  taken: Map<OrderRole, number[]>;
  pickup: AddressColumn[];
  /** Its latitude and longitude, or one column with both. */
  pickupPoint: number[];
  /** Whether a flag has turned the days off. */
  ignoresDays: boolean;
  /** All that the fleet has. */
  skills: Set<string>;
  /** Columns that look as if they mattered, each with why it is not used. */
  unused: Map<number, string>;
}

const PLAIN_ROLES: OrderRole[] = [
  'order',
  'number',
  'goods',
  'quantity',
  'stay',
  'earliest',
  'latest',
  'priority',
];
const OF_WHOLE_ROW = "each load is taken as its whole row's; if it is of one piece, add --quantity-column";

export function orderColumns({ table, columns: address }: Input, flags: Flags, fleet?: Fleet): OrderColumns {
  const limits = limitsOf(flags, fleet);
  const unused: OrderColumns['unused'] = new Map();
  const pickup = pickupColumns(table, address, flags, unused);
  const choosing = new Choosing(
    table,
    flags,
    [...address, ...pickup].map(({ column }) => column).concat(...unused.keys()),
  );
  const { taken, flagged, free, found } = choosing;

  for (const role of PLAIN_ROLES) choosing.take(role);
  const pickupPoint = flags['pickup-column'] ? [] : pickupPointColumns(choosing);
  if (pickup.length + pickupPoint.length > 0)
    for (const role of ['pickupWindow', 'pickupStay'] as const) choosing.take(role);
  if (!flagged.has('status')) for (const role of CLOSING_ROLES) choosing.take(role);
  const stages = free.filter((column) => holdsOnlyStatuses(table, column, found));
  choosing.take('status', [...choosing.columnsOf('status'), ...stages]);
  takeTimes(choosing);
  takePoint(choosing);
  takeLoads(choosing, limits, flags);
  const pieces = dropNeedlessQuantity(choosing);
  if (pieces !== undefined) unused.set(pieces, OF_WHOLE_ROW);

  const ofVehicles = free.filter((column) => table.nameOf(column) === flags['vehicle-column']?.[0]);
  for (const [column, why] of unusedColumns(choosing, limits, [...pickupPoint, ...ofVehicles]))
    unused.set(column, why);
  const skills = new Set(fleet?.vehicles.flatMap((vehicle) => vehicle.skills));
  return { taken, pickup, pickupPoint, unused, skills, ignoresDays: flagged.has('date') };
}
