import type { Service } from '../service.ts';
import type { Unchecked } from './messages.ts';

/** A model takes seconds over its first call. A script calls or leaves at once, and must not wait behind the warm-up. */
const QUIET_MS = 100;

/** Warms the service up once its client has listed the tools and gone quiet. A call or an exit ends that. */
export class IdleWork {
  #timer: NodeJS.Timeout | undefined;
  #hasStopped = false;

  constructor(private readonly service: Service) {}

  hear({ method }: Unchecked): void {
    if (method === 'tools/call') this.stop();
    else if (method === 'tools/list') this.#timer ??= setTimeout(() => this.#start(), QUIET_MS).unref();
  }

  stop(): void {
    this.#hasStopped = true;
  }

  #start(): void {
    if (this.#hasStopped) return;
    import('../warm-up.ts')
      .then(({ warmUp }) => warmUp(this.service, () => !this.#hasStopped))
      // The call that needs a part which failed to load will report it.
      .catch(() => {});
  }
}
