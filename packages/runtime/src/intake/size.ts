import { Refusal } from '../failures.ts';

const MAX_DEPTH = 12;
const MAX_VALUES = 10_000;
const MAX_CHARACTERS = 500_000;

/** One call's allowance of input. It refuses as soon as that is spent, before anything costly reads the input. */
export class SizeGuard {
  #values = 0;
  #characters = 0;

  check(value: unknown, depth = 0): void {
    if (++this.#values > MAX_VALUES) throw tooLarge(`hold more than ${MAX_VALUES} values`);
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
    if (this.#characters > MAX_CHARACTERS) throw tooLarge(`hold more than ${MAX_CHARACTERS} characters`);
  }
}

function tooLarge(excess: string): Refusal {
  return new Refusal(
    'invalid_argument',
    `The arguments ${excess}.`,
    "Send only what the tool's schema describes.",
  );
}
