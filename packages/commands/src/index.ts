// Loaded when a server starts, so it holds only what `--help` prints.
import type { ServerCommand } from '@mcp-2gis/runtime/command';
import { ORDER_COLUMN_FLAGS, SHEET_FLAGS, TRIP_FLAGS } from './flags.ts';

export const geocode: ServerCommand = {
  name: 'geocode',
  operands: ['FILE'],
  help: 'Check and locate every address of a CSV, TSV or XLSX file',
  flags: SHEET_FLAGS,
  load: async () => (await import('./geocode/run.ts')).runGeocode,
};

export const plan: ServerCommand = {
  name: 'plan',
  operands: ['FILE'],
  help: 'Plan the delivery of up to 200 orders in such a file',
  flags: { ...TRIP_FLAGS, ...SHEET_FLAGS, ...ORDER_COLUMN_FLAGS },
  load: async () => (await import('./plan/run.ts')).runPlan,
};
