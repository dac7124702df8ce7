import type { Outcome } from '@mcp-2gis/client/call';
import { isFault } from '@mcp-2gis/client/error';
import type { Service, ToolCallOptions } from '../service.ts';
import { INTERNAL_ERROR, INVALID_PARAMS, RESOURCE_NOT_FOUND, RpcError, SERVER_ERROR } from './json-rpc.ts';
import { resourceContents } from './tool-result.ts';

export function listResources(service: Service, { caller }: ToolCallOptions): object[] {
  return service
    .guidance(caller)
    .resources.filter(({ isUnlisted }) => !isUnlisted)
    .map(({ uri, name, description, mimeType, meta }) => ({ uri, name, description, mimeType, _meta: meta }));
}

/** A failure's message starts with its code, since a chat may hand a view nothing but the message. */
function contentsOf(uri: string, outcome: Outcome): object {
  if (outcome.kind === 'cancelled') throw new RpcError(SERVER_ERROR, 'The read was cancelled.');
  if (outcome.kind === 'result') {
    const [file] = outcome.attachments;
    return resourceContents(
      uri,
      file?.mimeType ?? 'application/json',
      file?.bytes ?? JSON.stringify(outcome.data),
    );
  }
  const { message, ...data } = outcome.error.toJSON();
  const rpcCode = isFault(data.code)
    ? INTERNAL_ERROR
    : data.code === 'invalid_argument'
      ? INVALID_PARAMS
      : SERVER_ERROR;
  throw new RpcError(rpcCode, `${data.code}: ${message}`, data);
}

/** The result of `resources/read`. What the caller may not read does not exist for it. */
export async function readResource(
  service: Service,
  uri: unknown,
  options: ToolCallOptions,
): Promise<Record<string, unknown>> {
  const { resources, viewRequests } = service.guidance(options.caller);
  const resource = resources.find((each) => each.uri === uri);
  if (resource) {
    const contents = resourceContents(resource.uri, resource.mimeType, await resource.read());
    return { contents: [{ ...contents, _meta: resource.meta }] };
  }
  const asked = typeof uri === 'string' ? uri : '';
  const request = viewRequests.find((each) => asked.startsWith(`${each.uri}?`));
  if (!request) throw new RpcError(RESOURCE_NOT_FOUND, 'Resource not found', { uri });
  const outcome = await service.run(request.name, (call) => request.answer(call, asked), options);
  return { contents: [contentsOf(asked, outcome)], _meta: { 'dgis/units': outcome.units ?? {} } };
}
