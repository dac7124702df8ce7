import type { Command } from './command.ts';

type Flags = Command['flags'];

export const SHEET_FLAGS: Flags = {
  output: { value: 'FILE', help: 'A .csv, .tsv, .xlsx or .geojson file; by default beside the input' },
  column: {
    value: 'NAME',
    repeats: true,
    help: 'The address column, by name or letter; repeat it for several',
  },
  city: { value: 'TOWN', help: 'For addresses that name no town' },
  sheet: { value: 'NAME', help: 'The sheet of a workbook; by default the first with addresses' },
  encoding: { value: 'NAME', help: 'Of a text file, such as windows-1251; by default detected' },
  'dry-run': { help: 'Count the rows and the likely units; spend and write nothing' },
};

/** Each is the argument of `plan_trip` with the same name. */
export const TRIP_FLAGS: Flags = {
  start: { value: 'PLACE', help: 'Where every tour starts; required unless the fleet says' },
  end: { value: 'PLACE', help: 'Where every tour ends; by default at its last stop' },
  'departure-time': { value: 'TIME', help: 'Such as 08:00 or "tomorrow 08:00"; by default now' },
  'finish-by': { value: 'TIME', help: 'When all tours must be over' },
  'stay-minutes': { value: 'N', help: 'For orders that give no stay' },
  vehicles: { value: 'N', help: 'The most to send; by default 1' },
  capacity: { value: 'N', help: 'Of each vehicle, in the unit of the load column' },
  balance: { help: 'Use all vehicles, to finish soonest' },
  'keep-order': { help: 'Visit the orders as the sheet lists them' },
  transport: { value: 'NAME', help: 'Such as truck, bicycle or walking; by default driving' },
  avoid: { value: 'A,B', repeats: true, help: 'Kinds of road, such as toll_road' },
  'avoid-areas': {
    value: 'PLACE',
    repeats: true,
    help: 'A zone or place to keep out of; repeat it for several',
  },
  truck: { value: 'A=N,B=N', help: 'In tonnes and metres, such as mass=18,height=3.9' },
  'trust-coordinates': { help: 'Skip the check for swapped coordinates' },
  locale: { value: 'NAME', help: 'The language of addresses, such as en_RU' },
};

export const TRAVEL_FLAGS: Flags = {
  'travel-from': { value: 'PLACE', help: 'Add the minutes and kilometres from this place to each row' },
  transport: { value: 'NAME', help: 'With --travel-from, such as walking; by default driving' },
  'departure-time': { value: 'TIME', help: 'With --travel-from, such as "Monday 08:00"; by default now' },
  truck: { value: 'A=N,B=N', help: 'With --transport truck, such as mass=18,height=3.9' },
};

const columnOf = (what: string): Flags[string] => ({ value: 'NAME', help: `The column of ${what}` });

/** What `plan` reads besides the addresses. An empty NAME turns a column off. */
export const ORDER_FLAGS: Flags = {
  fleet: { value: 'FILE', help: 'A table of vehicles, in place of --vehicles' },
  'fleet-sheet': { value: 'NAME', help: "The fleet's sheet, in a workbook of several" },
  date: { value: 'DAY', help: "The day to plan, in a sheet of several; by default the departure's" },
  'hidden-rows': { value: 'plan|skip', help: 'What to do with orders that a workbook hides' },
  'vehicle-column': columnOf('vehicles that orders must stay with, such as dgis_vehicle'),
  'order-column': columnOf("orders' numbers, which join an order's lines"),
  'date-column': columnOf('days of delivery'),
  'status-column': columnOf('statuses, such as cancelled'),
  'window-column': columnOf('windows, such as 10-12'),
  'earliest-column': columnOf("the windows' starts"),
  'latest-column': columnOf("the windows' ends"),
  'hours-column': columnOf('opening hours, within which a stay must end'),
  'stay-column': columnOf('minutes at each address'),
  'load-column': columnOf('weights, or whatever the capacity limits'),
  'volume-column': columnOf('volumes, for a fleet that has them'),
  'quantity-column': columnOf('pieces, where a load is that of one piece'),
  'needs-column': columnOf('what a vehicle must have'),
  'priority-column': columnOf('priorities; the higher is served first'),
  'pickup-column': { ...columnOf('addresses to fetch orders from; repeat it for several'), repeats: true },
  'pickup-window-column': {
    ...columnOf("the pick-ups' windows; repeat it for their two ends"),
    repeats: true,
  },
  'pickup-stay-column': columnOf('minutes at each pick-up'),
  'lat-column': columnOf('latitudes'),
  'lon-column': columnOf('longitudes'),
  'point-column': columnOf('latitudes and longitudes together'),
};
