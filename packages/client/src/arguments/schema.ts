/** The part of JSON Schema that every MCP client takes. */
export interface PublishedSchema {
  type: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  description?: string;
  properties?: Record<string, PublishedSchema>;
  required?: string[];
  additionalProperties?: false;
  items?: PublishedSchema;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
}

/** Unpublished spellings of one input. For a list they apply to each item. */
export interface InputAliases {
  /** Other names of the argument. */
  names?: string[];
  /** Arguments that arrive side by side and make up this one as an object, such as latitude and longitude. */
  gathers?: string[];
  /** Other spellings of enum values, each with the value that it means. */
  values?: Record<string, string>;
  /** The field that a plain value, given in place of the object, stands for. */
  shorthand?: string;
  fields?: Record<string, InputAliases>;
}

/** Whose arguments they are. A program may bring longer lists than a model. */
export type Audience = 'model' | 'program';
