import type { Route } from '@mcp-2gis/http';
import { sendJson } from '@mcp-2gis/http';
import type { Metrics } from '../telemetry/metrics.ts';

// A load balancer probes under any name, and the two probes tell nothing private.

export const healthRoute: Route = {
  isUnguarded: true,
  serve: (_, response) => sendJson(response, 200, { status: 'ok' }),
};

export const readinessRoute = (isStopping: () => boolean, budgetState: () => string): Route => ({
  isUnguarded: true,
  serve(_, response) {
    const [code, status] = isStopping() ? [503, 'stopping'] : [200, 'ready'];
    sendJson(response, code, { status, rate_budget: budgetState() });
  },
});

export const metricsRoute = ({ registry }: Metrics): Route => ({
  async serve(_, response) {
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  },
});
