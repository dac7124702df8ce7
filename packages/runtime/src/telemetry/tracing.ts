import type { Env } from '@mcp-2gis/upstream/env';
import type { RequestObserver } from '@mcp-2gis/upstream/types';
import { VERSION } from '@mcp-2gis/upstream/version';
import {
  defaultTextMapGetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { codeOf, type Middleware } from '../run-tool.ts';
import type { Log } from './log.ts';
import { otlpProtocol } from './otlp-settings.ts';

export interface Tracing {
  middleware: Middleware;
  /** Sends the spans that are still waiting. */
  close(): Promise<void>;
}

function finish(span: Span, outcome: string): void {
  if (outcome !== 'ok' && outcome !== 'empty')
    span.setAttribute('error.type', outcome).setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** Spans carry names and codes only. A URL would hold the key, and a message an address. */
export function startTracing(serviceName: string, env: Env, log: Log): Tracing {
  const exporter = otlpProtocol(env) === 'http/json' ? new JsonExporter() : new ProtobufExporter();
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': serviceName, 'service.version': VERSION }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(exporter)],
  });
  const reportFailure = (): void => log('warn', 'Spans could not be exported');
  setGlobalErrorHandler(reportFailure);
  const tracer = provider.getTracer('mcp-2gis', VERSION);
  const propagator = new W3CTraceContextPropagator();

  const middleware: Middleware = async (call, next) => {
    const tool = call.name;
    const parent = propagator.extract(ROOT_CONTEXT, call.caller.trace ?? {}, defaultTextMapGetter);
    const attributes = {
      'mcp.method.name': 'tools/call',
      'gen_ai.tool.name': tool,
      'dgis.client': call.caller.name,
    };
    const span = tracer.startSpan(`tools/call ${tool}`, { kind: SpanKind.SERVER, attributes }, parent);

    const observer: RequestObserver = ({ method, path, service, units }) => {
      const child = tracer.startSpan(
        `${method} ${path}`,
        {
          kind: SpanKind.CLIENT,
          attributes: {
            'http.request.method': method,
            'url.path': path,
            'dgis.service': service,
            'dgis.units': units,
          },
        },
        trace.setSpan(parent, span),
      );
      return ({ outcome, status }) =>
        finish(child.setAttributes({ 'http.response.status_code': status }), outcome);
    };
    const outcome = await next({
      ...call,
      observers: [...call.observers, observer],
      traceId: span.spanContext().traceId,
    });
    finish(span, codeOf(outcome));
    return outcome;
  };
  return { middleware, close: () => provider.shutdown().catch(reportFailure) };
}
