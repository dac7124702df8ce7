import type { Outcome } from '../call.ts';
import type { CallOptions, Service } from '../service.ts';
import { resourceContents } from './content.ts';
import { INTERNAL_ERROR, INVALID_PARAMS, RESOURCE_NOT_FOUND, RpcError, SERVER_ERROR } from './rpc-error.ts';

export function listResources(service: Service, { caller }: CallOptions): object[] {
  return service
    .guidance(caller)
    .resources.filter(({ isUnlisted }) => !isUnlisted)
    .map(({ uri, name, description, mimeType, meta }) => ({ uri, name, description, mimeType, _meta: meta }));
}

/** A failure's message starts with its code, since a chat may hand a view nothing but the message. */
function contentsOf(uri: string, outcome: Outcome): object {
  switch (outcome.kind) {
    case 'result': {
      const [file] = outcome.attachments ?? [];
      return resourceContents(uri, file?.mimeType ?? 'application/json', file?.bytes ?? outcome.text);
    }
    case 'refusal': {
      const { message, ...data } = JSON.parse(outcome.text).error;
      const rpcCode = outcome.code === 'invalid_argument' ? INVALID_PARAMS : SERVER_ERROR;
      throw new RpcError(rpcCode, `${outcome.code}: ${message}`, data);
    }
    case 'fault': {
      const { code, message, retryable } = outcome;
      throw new RpcError(INTERNAL_ERROR, `${code}: ${message}`, { code, retryable });
    }
    case 'cancelled':
      throw new RpcError(SERVER_ERROR, 'The read was cancelled.');
  }
}

/** The result of `resources/read`. What the caller may not read does not exist for it. */
export async function readResource(
  service: Service,
  uri: unknown,
  options: CallOptions,
): Promise<Record<string, unknown>> {
  const { resources, resourceTools = [] } = service.guidance(options.caller);
  const resource = resources.find((each) => each.uri === uri);
  if (resource) {
    const contents = resourceContents(resource.uri, resource.mimeType, await resource.read());
    return { contents: [{ ...contents, _meta: resource.meta }] };
  }
  const asked = typeof uri === 'string' ? uri : '';
  const source = resourceTools.find((each) => asked.startsWith(`${each.uri}?`));
  if (!source) throw new RpcError(RESOURCE_NOT_FOUND, 'Resource not found', { uri });
  const query = Object.fromEntries(new URLSearchParams(asked.slice(source.uri.length)));
  const outcome = await service.read(source, query, options);
  return { contents: [contentsOf(asked, outcome)], _meta: { 'dgis/units': outcome.units ?? {} } };
}
