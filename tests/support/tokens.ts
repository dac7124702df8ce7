import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';

export const tokensIn = (text: string): number => encode(text).length;

/** What a client puts into every prompt. */
export const definitionTokens = (tools: Tool[]): number =>
  tokensIn(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  );
