import { nearest } from '@mcp-2gis/spelling';

export interface Mistake {
  file: string;
  line?: number;
  message: string;
}

/** Gathers mistakes, so that one run reports them all. */
export class Mistakes {
  readonly #byText = new Map<string, Mistake>();

  add(mistake: Mistake): void {
    this.#byText.set(`${mistake.file}${mistake.line ? `:${mistake.line}` : ''}: ${mistake.message}`, mistake);
  }

  get any(): boolean {
    return this.#byText.size > 0;
  }

  /** One `file:line: message` for each, in the order of files and lines. */
  lines(): string[] {
    return [...this.#byText]
      .sort(([, a], [, b]) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0))
      .map(([text]) => text);
  }
}

/** For a command that can do nothing with files that have mistakes. */
export function orThrow<T>(read: (mistakes: Mistakes) => T | undefined): T {
  const mistakes = new Mistakes();
  const value = read(mistakes);
  if (value === undefined || mistakes.any) throw new Error(mistakes.lines().join('\n'));
  return value;
}

/** The likely fix for an unknown name: its nearest match, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  const match = nearest(name, known);
  if (match) return `Did you mean "${match}"?`;
  return known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'There are none.';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
