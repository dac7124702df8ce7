import type { Api } from '@mcp-2gis/api';
import type { CallContext as RuntimeContext } from '@mcp-2gis/runtime/tool';
import type { WarningCode } from './results/warning-codes.ts';

/** For code that sends no request. */
export type CallContext = RuntimeContext<WarningCode>;

/** For code that calls these operations. Only a tool whose YAML `uses` them all can supply it. */
export type ToolContext<Operation extends keyof Api> = CallContext & { api: Pick<Api, Operation> };
