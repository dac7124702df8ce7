import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Call } from '../peer.ts';

const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

/** One token's raw JSON-RPC over HTTP, in a 2025 revision. */
export class Client {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #headers: OutgoingHttpHeaders;
  #lastId = 0;

  constructor(
    private readonly url: URL,
    token: string,
  ) {
    // The server stores no session, so any id will do to tie a cancel to its call.
    this.#headers = { ...HEADERS, authorization: `Bearer ${token}`, 'mcp-session-id': randomUUID() };
  }

  /** `code` resolves to `ok` or an error's code. Both ways to stop the call resolve once the server has heard. */
  start([name, args]: Call): {
    code: Promise<string>;
    cancel(): Promise<unknown>;
    hangUp(): Promise<unknown>;
  } {
    const id = ++this.#lastId;
    const connection = new AbortController();
    const reply = this.#post(
      { id, method: 'tools/call', params: { name, arguments: args } },
      connection.signal,
    );
    return {
      code: reply.then(codeIn).catch(() => 'no_answer'),
      cancel: () => this.#post({ method: 'notifications/cancelled', params: { requestId: id } }),
      hangUp: async () => {
        connection.abort();
        // Node reports a closed connection a little later than the requests that arrived with it.
        for (let ping = 0; ping < 2; ping++) await this.#post({ id: ++this.#lastId, method: 'ping' });
      },
    };
  }

  close(): void {
    this.#agent.destroy();
  }

  async #post(message: object, signal?: AbortSignal): Promise<string> {
    const sent = request(this.url, { method: 'POST', agent: this.#agent, headers: this.#headers, signal });
    const [response] = await once(sent.end(JSON.stringify({ jsonrpc: '2.0', ...message })), 'response');
    return text(response);
  }
}

function codeIn(reply: string): string {
  const { result, error } = JSON.parse(reply);
  if (error) return error.data.code;
  return result.isError ? JSON.parse(result.content[0].text).error.code : 'ok';
}
