import { button, element, fill } from '../dom.ts';
import { mayPass, stopsAll, type Trouble, troubleOf, unsetVariableIn } from '../host/trouble.ts';
import { icon } from '../icons.ts';
import type { Words } from '../words/words.ts';

type Part = keyof Words['missing'];

interface Missing {
  trouble: Trouble;
  /** The variable that would turn the service on, where it is off. */
  variable?: string;
  retry(): void;
}

/** Says above the map which of its parts are still loading, and which are missing and why. */
export class Notices {
  readonly element: HTMLElement = element('div', { class: 'notices', role: 'status' });
  readonly #missing = new Map<Part, Missing>();
  readonly #dismissed = new Set<Part>();
  #loading = 0;
  #isServerUp = true;
  #hint: string | undefined;

  constructor(private readonly words: Words) {}

  /** Resolves with undefined where the work failed. */
  async watch<T>(part: Part, work: Promise<T>, retry: () => void): Promise<T | undefined> {
    this.#countLoading(1);
    try {
      return await work;
    } catch (error) {
      this.#missing.set(part, { trouble: troubleOf(error), variable: unsetVariableIn(error), retry });
      this.#draw();
      return undefined;
    } finally {
      this.#countLoading(-1);
    }
  }

  /** Whether more requests for this part would fail too, until the user asks to try again. */
  isBlocked(part: Part): boolean {
    const trouble = this.#missing.get(part)?.trouble;
    return trouble !== undefined && stopsAll(trouble);
  }

  showServer(isUp: boolean): void {
    if (isUp === this.#isServerUp) return;
    this.#isServerUp = isUp;
    this.#draw();
  }

  /** Something to know, where nothing is wrong. */
  showHint(hint: string | undefined): void {
    this.#hint = hint;
    this.#draw();
  }

  #countLoading(change: number): void {
    this.#loading += change;
    this.element.classList.toggle('loading', this.#loading > 0);
  }

  #draw(): void {
    if (!this.#isServerUp) {
      fill(
        this.element,
        element('p', { class: 'notice' }, icon('alert'), element('span', {}, this.words.serverLost)),
      );
      return;
    }
    const hint = this.#hint && element('p', { class: 'hint' }, this.#hint);
    const shown = [...this.#missing].filter(([part]) => !this.#dismissed.has(part));
    fill(this.element, ...shown.map(([part, missing]) => this.#notice(part, missing)), hint);
  }

  #notice(part: Part, { trouble, variable, retry }: Missing): HTMLElement {
    const { words } = this;
    const cause = part === 'tiles' && trouble === 'no_access' ? words.noTileAccess : words.troubles[trouble];
    const tryAgain = (): void => {
      this.#missing.delete(part);
      this.#draw();
      retry();
    };
    const dismiss = (): void => {
      this.#dismissed.add(part);
      this.#draw();
    };
    return element(
      'p',
      { class: 'notice' },
      icon('alert'),
      element('span', {}, `${words.missing[part]}: ${variable ? words.serviceOff(variable) : cause}.`),
      mayPass(trouble)
        ? button({ class: 'retry' }, tryAgain, words.retry)
        : button({ class: 'dismiss', 'aria-label': words.dismiss }, dismiss, icon('close')),
    );
  }
}
