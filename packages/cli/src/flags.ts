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
  start: { value: 'PLACE', help: 'Where every tour starts; required' },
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
  truck: { value: 'A=N,B=N', help: 'In tonnes and metres, such as mass=18,height=3.9' },
  'trust-coordinates': { help: 'Skip the check for swapped coordinates' },
  locale: { value: 'NAME', help: 'The language of addresses, such as en_RU' },
};

export const ORDER_COLUMN_FLAGS: Flags = {
  'window-column': { value: 'NAME', help: 'The column of windows, such as 10-12' },
  'earliest-column': { value: 'NAME', help: "The column of the windows' starts" },
  'latest-column': { value: 'NAME', help: "The column of the windows' ends" },
  'stay-column': { value: 'NAME', help: 'The column of minutes at each address' },
  'load-column': { value: 'NAME', help: 'The column of weights or volumes' },
};
