import type { RequestObserver } from '@mcp-2gis/upstream/types';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { codeOf, type Middleware } from '../run-tool.ts';

const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** Every label comes from a fixed list: tools, services, error codes and HTTP statuses. */
export class Metrics {
  readonly registry: Registry = new Registry();
  readonly #calls = this.#counter('tool_calls_total', 'Tool calls, by how they ended.', ['tool', 'outcome']);
  readonly #callSeconds = this.#histogram('tool_call_duration_seconds', 'How long tool calls took.', 'tool');
  readonly #requests = this.#counter('upstream_requests_total', 'Requests to 2GIS, by how they ended.', [
    'service',
    'outcome',
  ]);
  readonly #requestSeconds = this.#histogram(
    'upstream_request_duration_seconds',
    'How long 2GIS took.',
    'service',
  );
  readonly #units = this.#counter(
    'upstream_units_total',
    'Units of the requests that 2GIS answered, and so bills.',
    ['service'],
  );
  readonly #refusals = this.#counter('http_refusals_total', 'Requests turned away, by HTTP status.', [
    'status',
  ]);
  readonly #inFlight = new Gauge({
    name: 'dgis_tool_calls_in_flight',
    help: 'Tool calls being answered.',
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  readonly middleware: Middleware = async (call, next) => {
    const tool = call.name;
    const stopTimer = this.#callSeconds.startTimer({ tool });
    this.#inFlight.inc();
    const outcome = await next({ ...call, observers: [...call.observers, this.#observeRequest] });
    this.#inFlight.dec();
    stopTimer();
    this.#calls.inc({ tool, outcome: codeOf(outcome) });
    return outcome;
  };

  countRefusal(status: number): void {
    this.#refusals.inc({ status });
  }

  watchSharedBudget(isUp: () => boolean): void {
    const gauge: Gauge = new Gauge({
      name: 'dgis_shared_budget_up',
      help: '1 while the rate budget is shared through Redis, 0 while it is local.',
      registers: [this.registry],
      collect: () => gauge.set(Number(isUp())),
    });
  }

  readonly #observeRequest: RequestObserver = ({ service, units }) => {
    const stopTimer = this.#requestSeconds.startTimer({ service });
    return ({ outcome, status }) => {
      stopTimer();
      this.#requests.inc({ service, outcome });
      // A search that finds nothing is free, but "no route" with HTTP 204 is billed.
      if (outcome === 'ok' || status === 204) this.#units.inc({ service }, units);
    };
  };

  #counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `dgis_${name}`, help, labelNames, registers: [this.registry] });
  }

  #histogram(name: string, help: string, label: string): Histogram {
    return new Histogram({
      name: `dgis_${name}`,
      help,
      labelNames: [label],
      buckets: SECONDS,
      registers: [this.registry],
    });
  }
}
