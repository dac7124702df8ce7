// How a call's outcome, its files and resources are written in MCP's messages.
import type { Attachment, Outcome } from '@mcp-2gis/client/call';
import { type DgisError, isFault } from '@mcp-2gis/client/error';
import { INTERNAL_ERROR, RpcError, SERVER_ERROR } from './json-rpc.ts';

const RETRY_LATER =
  'Call again in a little while. If it keeps failing, tell the user that 2GIS is not answering.';
const DO_NOT_RETRY = 'Tell the user. Calling again will not help.';

const base64 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');

export function resourceContents(uri: string, mimeType: string, body: string | Uint8Array): object {
  return { uri, mimeType, ...(typeof body === 'string' ? { text: body } : { blob: base64(body) }) };
}

function attachmentBlock({ name, mimeType, bytes }: Attachment): object {
  if (mimeType.startsWith('image/')) return { type: 'image', mimeType, data: base64(bytes) };
  const uri = `mcp-2gis://attachment/${encodeURIComponent(name)}`;
  return { type: 'resource', resource: resourceContents(uri, mimeType, bytes) };
}

/** A refusal has its own next step, so only a fault says whether it is `retryable`. */
export function failureJson(error: DgisError): string {
  const { code, message, retryable, ...details } = error.toJSON();
  const ofFault = { retryable, next_step: retryable ? RETRY_LATER : DO_NOT_RETRY };
  return JSON.stringify({ error: { code, message, ...(isFault(code) ? ofFault : details) } });
}

/** What the model can act on is a result. What only a retry can help is thrown as a JSON-RPC error. */
export function toResult(
  outcome: Outcome,
  { isStructured, faultsAsResults }: { isStructured: boolean; faultsAsResults: boolean },
): Record<string, unknown> {
  if (outcome.kind === 'cancelled') throw new RpcError(SERVER_ERROR, 'The call was cancelled.');
  const _meta = { 'dgis/units': outcome.units ?? {} };
  if (outcome.kind === 'result') {
    const { data, attachments } = outcome;
    const content = [...attachments.map(attachmentBlock), { type: 'text', text: JSON.stringify(data) }];
    return { content, ...(isStructured && { structuredContent: data }), _meta };
  }
  const { code, message, retryable } = outcome.error;
  if (isFault(code) && !faultsAsResults) throw new RpcError(INTERNAL_ERROR, message, { code, retryable });
  return { isError: true, content: [{ type: 'text', text: failureJson(outcome.error) }], _meta };
}
