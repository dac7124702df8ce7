import type { ToolListing } from '@mcp-2gis/runtime/tool';
import type { Bounds } from '../specs/shape.ts';

export interface ScalarValue extends Bounds {
  type: 'string' | 'number' | 'integer' | 'boolean';
  enum?: string[];
}

export interface ListValue {
  type: 'array';
  items: Value;
  minItems?: number;
  maxItems?: number;
}

/** What an input takes. */
export type Value =
  ScalarValue | ListValue | { type: 'object'; fields: Inputs } | { type: 'shared'; name: string };

export interface Input {
  value: Value;
  required?: boolean;
  default?: unknown;
  description?: string;
  aliases?: string[];
  gathers?: string[];
  valueAliases?: Record<string, string>;
  /** The field that a plain value, given in place of the object, stands for. */
  shorthand?: string;
  /** For a program, in place of the longest list or the largest number that a model may give. */
  programMax?: number;
  /** Its bounds only catch mistakes, so they are checked and not listed. */
  hideLimits?: boolean;
}

export type Inputs = Record<string, Input>;

export interface ToolDefinition extends Omit<ToolListing, 'inputSchema' | 'outputSchema'> {
  /** Its YAML file. */
  file: string;
  /** What the model reads after the description, in every tool of its kind. */
  advice?: string;
  cost: string;
  result: 'data' | 'picture';
  uses: string[];
  /** Every `from` that its inputs rest on. */
  specFields: string[];
  inputs: Inputs;
  sample?: Sample;
}

export type Expected = string | number | boolean | { min?: number; max?: number; pattern?: string };

/** A call that the sandbox answers, and what its result must hold, by path. */
export interface Sample {
  call: Record<string, unknown>;
  gives: Record<string, Expected>;
}

/** Every input, nested ones too, with its path, such as `claims[].name`. */
export function allInputs(inputs: Inputs, prefix = ''): [string, Input][] {
  return Object.entries(inputs).flatMap(([name, input]): [string, Input][] => {
    const inner = innermost(input.value);
    const path = prefix + name + (input.value.type === 'array' ? '[]' : '');
    return [[path, input], ...(inner.type === 'object' ? allInputs(inner.fields, `${path}.`) : [])];
  });
}

/** The value itself or, for a list, what the list holds. */
export function innermost(value: Value): Exclude<Value, ListValue> {
  return value.type === 'array' ? innermost(value.items) : value;
}

export function enumOf(value: Value): string[] | undefined {
  const inner = innermost(value);
  return inner.type === 'string' ? inner.enum : undefined;
}
