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
}

export type Inputs = Record<string, Input>;

export interface ToolDefinition extends Omit<ToolListing, 'inputSchema' | 'outputSchema'> {
  cost: string;
  result: 'data' | 'picture';
  uses: string[];
  /** Every `from` that its inputs rest on. */
  specFields: string[];
  inputs: Inputs;
}

/** The value itself or, for a list, what the list holds. */
export function innermost(value: Value): Exclude<Value, ListValue> {
  return value.type === 'array' ? innermost(value.items) : value;
}

export function enumOf(value: Value): string[] | undefined {
  const inner = innermost(value);
  return inner.type === 'string' ? inner.enum : undefined;
}
