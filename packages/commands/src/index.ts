// Loaded when a server starts, so it holds only what `--help` prints.
import type { ServerCommand } from '@mcp-2gis/runtime/command';
import { ORDER_COLUMN_FLAGS, SHEET_FLAGS, TRIP_FLAGS } from './flags.ts';

const PORT_FLAG = { value: 'N', help: 'On 127.0.0.1; by default any free port' };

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
  flags: {
    ...TRIP_FLAGS,
    ...SHEET_FLAGS,
    ...ORDER_COLUMN_FLAGS,
    view: { help: 'Then serve the plan as a map, until Ctrl-C' },
    port: { ...PORT_FLAG, help: `With --view. ${PORT_FLAG.help}` },
  },
  load: async () => (await import('./plan/run.ts')).runPlan,
};

export const view: ServerCommand = {
  name: 'view',
  operands: ['TOOL', "'JSON'"],
  help: 'Run a tool that has a map, and serve that map to a browser',
  flags: { port: PORT_FLAG },
  load: async () => (await import('@mcp-2gis/runtime/view')).runView,
};
