export interface Warning {
  code: string;
  message: string;
}

const MAX_WARNINGS = 20;

/** One call's warnings, each kept once. */
export class Warnings {
  readonly #distinct = new Map<string, Warning>();

  add(code: string, message: string): void {
    this.#distinct.set(`${code} ${message}`, { code, message });
  }

  /** Undefined where there are none. A cut list ends by naming the kinds that it left out. */
  list(): Warning[] | undefined {
    if (this.#distinct.size === 0) return undefined;
    const all = [...this.#distinct.values()];
    if (all.length <= MAX_WARNINGS) return all;
    const omitted = all.splice(MAX_WARNINGS);
    const codes = [...new Set(omitted.map(({ code }) => code))].join(', ');
    return [...all, { code: 'warnings_cut', message: `${omitted.length} more not shown: ${codes}.` }];
  }
}
