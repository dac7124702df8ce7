import type { Outcome } from '../call.ts';
import { attachmentBlock } from './content.ts';
import { INTERNAL_ERROR, RpcError, SERVER_ERROR } from './rpc-error.ts';

const RETRY_LATER =
  'Call again in a little while. If it keeps failing, tell the user that 2GIS is not answering.';
const DO_NOT_RETRY = 'Tell the user. Calling again will not help.';

/** How a call's outcome is written in MCP: as a result, or thrown as a JSON-RPC error. */
export function toResult(outcome: Outcome, faultsAsResults: boolean): Record<string, unknown> {
  const units = { 'dgis/units': outcome.units ?? {} };
  const failed = (text: string) => ({ isError: true, content: [{ type: 'text', text }], _meta: units });
  switch (outcome.kind) {
    case 'result': {
      const { data, text, isStructured, attachments = [], meta } = outcome;
      return {
        content: [...attachments.map(attachmentBlock), { type: 'text', text }],
        ...(isStructured && { structuredContent: data }),
        _meta: { ...meta, ...units },
      };
    }
    case 'refusal':
      return failed(outcome.text);
    case 'fault': {
      const { code, message, retryable } = outcome;
      if (!faultsAsResults) throw new RpcError(INTERNAL_ERROR, message, { code, retryable });
      const next_step = retryable ? RETRY_LATER : DO_NOT_RETRY;
      return failed(JSON.stringify({ error: { code, message, retryable, next_step } }));
    }
    case 'cancelled':
      throw new RpcError(SERVER_ERROR, 'The call was cancelled.');
  }
}
