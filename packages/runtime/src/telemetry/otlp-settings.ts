import { type Env, StartupError, text } from '@mcp-2gis/upstream/env';

const otlp = (env: Env, name: string): string | undefined =>
  text(env, `OTEL_EXPORTER_OTLP_TRACES_${name}`) ?? text(env, `OTEL_EXPORTER_OTLP_${name}`);

/** Tracing is loaded only where the standard variables name somewhere to send it. */
export function wantsTraces(env: Env): boolean {
  const exporter = text(env, 'OTEL_TRACES_EXPORTER')?.toLowerCase();
  if (text(env, 'OTEL_SDK_DISABLED')?.toLowerCase() === 'true' || exporter === 'none') return false;
  if (exporter && exporter !== 'otlp') throw new StartupError('OTEL_TRACES_EXPORTER must be otlp or none.');
  return exporter === 'otlp' || otlp(env, 'ENDPOINT') !== undefined;
}

export function otlpProtocol(env: Env): 'http/protobuf' | 'http/json' {
  const protocol = otlp(env, 'PROTOCOL')?.toLowerCase() ?? 'http/protobuf';
  if (protocol === 'http/protobuf' || protocol === 'http/json') return protocol;
  throw new StartupError(
    'OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json: gRPC is not built in.',
  );
}
