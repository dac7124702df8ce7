import { type OutputFile, TOOLS_FOLDER } from '../layout.ts';
import type { ToolDefinition } from '../tools/model.ts';
import { literal } from './code.ts';
import { exportConst, generatedFile } from './source-file.ts';

/** For the contract tests. No server loads it. */
export function samplesFile(tools: ToolDefinition[]): OutputFile {
  const samples = Object.fromEntries(tools.map(({ name, sample }) => [name, sample]));
  return generatedFile(`${TOOLS_FOLDER}/samples.ts`, [exportConst('SAMPLES', literal(samples))]);
}
