// How attachments and resources are written in MCP's messages.
import type { Attachment } from '../tool.ts';

const base64 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');

export function resourceContents(uri: string, mimeType: string, body: string | Uint8Array): object {
  return { uri, mimeType, ...(typeof body === 'string' ? { text: body } : { blob: base64(body) }) };
}

export function attachmentBlock({ name, mimeType, bytes }: Attachment): object {
  if (mimeType.startsWith('image/')) return { type: 'image', mimeType, data: base64(bytes) };
  const uri = `mcp-2gis://attachment/${encodeURIComponent(name)}`;
  return { type: 'resource', resource: resourceContents(uri, mimeType, bytes) };
}
