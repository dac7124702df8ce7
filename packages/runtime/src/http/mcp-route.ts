import { STATUS_CODES } from 'node:http';
import type { Route, Site } from '@mcp-2gis/http';
import { HttpError, sendReply } from '@mcp-2gis/http';
import type { McpEndpoint } from '../mcp/post.ts';
import type { Admit } from './admission.ts';
import type { Authenticate } from './auth.ts';

export const MCP_PATH = '/mcp';

interface Parts extends Required<Pick<Site, 'onTurnedAway'>> {
  authenticate: Authenticate;
  admit: Admit;
  endpoint: McpEndpoint;
}

/** The one way in for every revision: who is asking, whether there is room, and then MCP. */
export function mcpRoute({ authenticate, admit, endpoint, onTurnedAway }: Parts): Route {
  return {
    async serve(request, response) {
      const { method, headers } = request;
      if (method === 'OPTIONS') return void response.writeHead(204, { allow: 'POST' }).end();
      const { caller, authorize } = await authenticate(headers);
      if (method !== 'POST') {
        throw new HttpError(405, 'This server keeps no sessions or streams: use POST.', { allow: 'POST' });
      }
      const callerId = caller.name ?? caller.keys?.catalog ?? '';
      const body = await admit(request, response, callerId);
      if (response.closed) return;
      authorize?.(body);

      const reply = await endpoint.handle({
        headers,
        body,
        caller: { ...caller, trace: { traceparent: headers.traceparent, tracestate: headers.tracestate } },
        callerId,
        onClose: (listener) => response.once('close', listener),
        drop: () => response.destroy(),
      });
      if (response.closed) return;
      if (!reply.ok) onTurnedAway(reply.status, await reasonOf(reply));
      await sendReply(response, reply);
    },
  };
}

/** The SDK's own message may quote the request, so only its codes are told. */
async function reasonOf(reply: Response): Promise<string> {
  const { error } = Object(await reply.clone().json());
  return `${STATUS_CODES[reply.status]} (MCP error ${error?.code}).`;
}
