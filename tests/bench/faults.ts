import type { ServerResponse } from 'node:http';

export interface UpstreamFault {
  /** Whether 2GIS had done the work, and would charge for it. */
  isBilled: boolean;
  play(response: ServerResponse): void;
}

const FAULTS: UpstreamFault[] = [
  { isBilled: false, play: (response) => response.writeHead(500).end() },
  { isBilled: false, play: (response) => response.writeHead(429, { 'retry-after': '0' }).end() },
  { isBilled: true, play: (response) => response.destroy() },
  { isBilled: true, play: (response) => response.end('{"meta":{"code":200},"resu') },
  // It stalls mid-body.
  { isBilled: true, play: (response) => response.write('{"meta":') },
];

/** Call the result once for each request. It gives every `period`th one a fault, each kind in turn. */
export function faultsEvery(period: number): () => UpstreamFault | undefined {
  let requests = 0;
  return () => (++requests % period === 0 ? FAULTS[(requests / period) % FAULTS.length] : undefined);
}
