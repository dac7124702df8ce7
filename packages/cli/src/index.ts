// Loaded when a server starts, so it holds only what `--help` prints.
import type { Command } from './command.ts';
import { ORDER_FLAGS, SHEET_FLAGS, TRAVEL_FLAGS, TRIP_FLAGS } from './flags.ts';

const PORT_FLAG = { value: 'N', help: 'On 127.0.0.1; by default any free port' };

export { runProgram } from './program.ts';

const doctor: Command = {
  name: 'doctor',
  operands: [],
  help: 'Check the key against each 2GIS service',
  flags: {},
  load: async () => (await import('./doctor.ts')).runDoctor,
};

const geocode: Command = {
  name: 'geocode',
  operands: ['FILE'],
  help: 'Check and locate every address of a CSV, TSV or XLSX file',
  flags: { ...SHEET_FLAGS, ...TRAVEL_FLAGS },
  load: async () => (await import('./geocode/run.ts')).runGeocode,
};

const plan: Command = {
  name: 'plan',
  operands: ['FILE'],
  help: 'Plan the delivery of the orders in such a file',
  flags: {
    ...TRIP_FLAGS,
    ...SHEET_FLAGS,
    ...ORDER_FLAGS,
    handouts: { value: 'FOLDER', help: 'Write a page for each driver there, to print or to send' },
    view: { help: 'Then serve the plan as a map, until Ctrl-C' },
    port: { ...PORT_FLAG, help: `With --view. ${PORT_FLAG.help}` },
  },
  load: async () => (await import('./plan/run.ts')).runPlan,
};

const view: Command = {
  name: 'view',
  operands: ['TOOL', "'JSON'"],
  help: 'Run a tool, and serve its answer to a browser as a map',
  flags: { port: PORT_FLAG },
  load: async () => (await import('./view/run.ts')).runView,
};

export const SHELL_COMMANDS: Command[] = [doctor, geocode, plan, view];
