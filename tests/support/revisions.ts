import type { Json } from './connect.ts';

const LATEST = '2026-07-28';

/** A message as a client of 2026-07-28 writes it. */
export function since2026({ params, ...message }: Json): Json {
  const _meta = {
    ...params?._meta,
    'io.modelcontextprotocol/protocolVersion': LATEST,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return { ...message, params: { ...params, _meta } };
}

/** The HTTP headers that such a client sends with it. */
export function headersOf2026({ method, params }: Json): Record<string, string | undefined> {
  return { 'mcp-protocol-version': LATEST, 'mcp-method': method, 'mcp-name': params?.name ?? params?.uri };
}
