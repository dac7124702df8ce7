// Loaded when a server starts, so it holds only what `--help` prints.
import type { ServerCommand } from '@mcp-2gis/runtime/command';

const SHEET_FLAGS: ServerCommand['flags'] = {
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

export const geocode: ServerCommand = {
  name: 'geocode',
  operands: ['FILE'],
  help: 'Check and locate every address of a CSV, TSV or XLSX file',
  flags: SHEET_FLAGS,
  load: async () => (await import('./geocode/run.ts')).runGeocode,
};
