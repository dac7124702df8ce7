export interface WarningDetails {
  /** The place that is in doubt, where nothing in that place's own fields says so. */
  coordinates?: { lat: number; lon: number };
}

export interface Warning extends WarningDetails {
  code: string;
  message: string;
}

const MAX_WARNINGS = 20;
/** Warnings quote places, and must not crowd out the result. */
const MAX_CHARACTERS = 3000;

/** One call's warnings, each kept once. */
export class Warnings {
  readonly #distinct = new Map<string, Warning>();

  add(code: string, message: string, details?: WarningDetails): void {
    this.#distinct.set(`${code} ${message}`, { code, message, ...details });
  }

  /** Undefined where there are none. A cut list ends by naming the kinds that it left out. */
  list(): Warning[] | undefined {
    if (this.#distinct.size === 0) return undefined;
    const all = [...this.#distinct.values()];
    let characters = 0;
    const end = all.findIndex(({ message }, index) => {
      characters += message.length;
      return index === MAX_WARNINGS || (index > 0 && characters > MAX_CHARACTERS);
    });
    if (end < 0) return all;
    const omitted = all.splice(end);
    const codes = [...new Set(omitted.map(({ code }) => code))].join(', ');
    return [...all, { code: 'warnings_cut', message: `${omitted.length} more not shown: ${codes}.` }];
  }
}
