import { Refusal } from '@mcp-2gis/upstream/failures';
import type { Audience } from './schema.ts';

const MAX_DEPTH = 12;
const MAX_VALUES: Record<Audience, number> = { model: 10_000, program: 1_000_000 };
const MAX_CHARACTERS: Record<Audience, number> = { model: 500_000, program: 50_000_000 };

/** One call's allowance of input. It refuses as soon as that is spent, before anything costly reads the input. */
export class SizeGuard {
  #values = 0;
  #characters = 0;

  constructor(private readonly audience: Audience) {}

  check(value: unknown, depth = 0): void {
    const most = MAX_VALUES[this.audience];
    if (++this.#values > most) throw tooLarge(`hold more than ${most} values`);
    if (typeof value === 'string') this.#count(value);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= MAX_DEPTH) throw tooLarge(`are nested more than ${MAX_DEPTH} levels deep`);
    if (Array.isArray(value)) {
      for (const item of value) this.check(item, depth + 1);
      return;
    }
    for (const [key, field] of Object.entries(value)) {
      this.#count(key);
      this.check(field, depth + 1);
    }
  }

  #count(text: string): void {
    this.#characters += text.length;
    const most = MAX_CHARACTERS[this.audience];
    if (this.#characters > most) throw tooLarge(`hold more than ${most} characters`);
  }
}

function tooLarge(excess: string): Refusal {
  return new Refusal('invalid_argument', `The arguments ${excess}.`, 'Send only what the schema describes.');
}
