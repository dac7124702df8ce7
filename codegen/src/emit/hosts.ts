import { type OutputFile, UPSTREAM_FOLDER } from '../layout.ts';
import type { HostDefinition } from '../specs/sources.ts';
import { literal } from './code.ts';
import { exportConst, exportType, generatedFile } from './source-file.ts';

/** What the settings are built from. */
export function hostsFile(hosts: Record<string, HostDefinition>): OutputFile {
  return generatedFile(`${UPSTREAM_FOLDER}/hosts.ts`, [
    exportType('Host', Object.keys(hosts).map(literal).join(' | ') || 'never'),
    exportConst(
      'HOSTS',
      literal(hosts),
      'Record<Host, { url: string; urlVariable: string; keyVariables: string[]; unitsPerMinute: number }>',
    ),
  ]);
}
