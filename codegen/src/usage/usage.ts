import { join } from 'node:path';
import type ts from 'typescript';
import { mapValues } from '../json.ts';
import { methodPath, type OutputFile } from '../layout.ts';
import type { Api } from '../specs/load.ts';
import { addressOf } from '../specs/operation.ts';
import type { Shape } from '../specs/shape.ts';
import type { ToolDefinition } from '../tools/model.ts';
import { type FieldUse, fieldsUsedIn, withFoldedReads } from './fields.ts';
import { clientProgram, filesReachedFrom } from './program.ts';

export interface ToolUsage {
  tool: string;
  addresses: string[];
  /** What its code sends and reads, and what its inputs take their bounds from. */
  fields: FieldUse[];
}

/**
 * How each tool that calls one of `apis` uses them. A tool uses what the files that its method loads use, within its
 * own operations. That errs towards too much.
 */
export function usageOf(
  root: string,
  apis: Api[],
  tools: ToolDefinition[],
  unwritten?: OutputFile[],
): ToolUsage[] {
  const addressByName = new Map(
    apis.flatMap(({ operations }) => operations.map((each) => [each.name, addressOf(each)])),
  );
  const callers = tools.filter(({ uses }) => uses.some((operation) => addressByName.has(operation)));
  if (callers.length === 0) return [];
  const program = clientProgram(root, unwritten);
  const checker = program.getTypeChecker();
  const byFile = new Map<ts.SourceFile, FieldUse[]>();

  return callers.map(({ name, uses, specFields }) => {
    const addresses = uses.flatMap((operation) => addressByName.get(operation) ?? []);
    const handler = program.getSourceFile(join(root, methodPath(name)));
    const inFiles = [...(handler ? filesReachedFrom(program, handler) : [])].flatMap((file) => {
      const found = byFile.get(file) ?? fieldsUsedIn(file, checker);
      byFile.set(file, found);
      return found;
    });
    const inCode = withFoldedReads(inFiles).filter(({ address }) => addresses.includes(address));
    const inYaml = specFields.map((from): FieldUse => {
      const [operation = '', ...steps] = from.split('.');
      return { address: addressByName.get(operation) ?? '', side: 'request', field: steps.join('.') };
    });
    return { tool: name, addresses, fields: [...inCode, ...inYaml] };
  });
}

/** 2GIS's own documents require more than we read, and only a field that we read may make a reply malformed. */
export function requiringOnlyWhatIsRead(api: Api, usage: ToolUsage[]): Api {
  const reads = usage.flatMap(({ fields }) => fields).filter(({ side }) => side === 'reply');
  const operations = api.operations.map((operation) => {
    const read = new Set(
      reads.filter(({ address }) => address === addressOf(operation)).map(({ field }) => field),
    );
    const relax = (shape: Shape, path: string): Shape => ({
      ...shape,
      anyOf: shape.anyOf?.map((variant) => relax(variant, path)),
      items: shape.items && relax(shape.items, path),
      properties:
        shape.properties && mapValues(shape.properties, (inner, name) => relax(inner, `${path}${name}.`)),
      required: shape.required?.filter((name) => read.has(path + name)),
    });
    return operation.reply === 'image' ? operation : { ...operation, reply: relax(operation.reply, '') };
  });
  return { ...api, operations };
}
