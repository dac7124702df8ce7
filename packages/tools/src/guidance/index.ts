import type { Guidance } from '@mcp-2gis/runtime/guidance';
import { instructions } from './instructions.ts';
import { prompts } from './prompts.ts';
import { resources } from './resources.ts';

/** Each server offers the part of this that its tools bear out. */
export const guidance: Guidance = { instructions, prompts, resources };
