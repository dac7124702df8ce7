import { attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { KEY_CHECKS } from '../generated/key-checks.ts';
import { defineAuthProbe } from '../generated/stubs/auth-probe.ts';

const serviceStatus = z.object({
  service: z.string().describe('The name under which 2GIS bills the service, such as `geocoder`.'),
  status: z
    .string()
    .describe('`ok`, the code of the failure, or `not_checked` for a service that has no key check.'),
  message: z.string().optional().describe('Why the status is not `ok`.'),
});

export default defineAuthProbe({
  output: z.object({ services: z.array(serviceStatus).describe('Each 2GIS service that the tools use.') }),

  async run(_input, { api }) {
    const services = await Promise.all(
      KEY_CHECKS.map(async ({ service, send }) => {
        if (!send) return { service, status: 'not_checked', message: 'This service has no key check.' };
        const reply = await attempt(send(api));
        if (reply.ok) return { service, status: 'ok' };
        return { service, status: reply.failure.code, message: reply.failure.message };
      }),
    );
    return { services };
  },
});
