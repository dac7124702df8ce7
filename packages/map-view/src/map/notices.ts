import { button, element, fill, icon } from '../dom.ts';
import { type Trouble, troubleOf } from '../host/server.ts';
import type { Words } from '../words/words.ts';

type Part = keyof Words['missing'];

/** Says over the map which of its parts are still loading, and which are missing and why. */
export class Notices {
  readonly element: HTMLElement = element('div', { class: 'notices', role: 'status' });
  readonly #missing = new Map<Part, { trouble: Trouble; retry(): void }>();
  #loading = 0;

  constructor(private readonly words: Words) {}

  /** Resolves with undefined where the work failed. */
  async watch<T>(part: Part, work: Promise<T>, retry: () => void): Promise<T | undefined> {
    this.#countLoading(1);
    try {
      return await work;
    } catch (error) {
      this.#missing.set(part, { trouble: troubleOf(error), retry });
      this.#draw();
      return undefined;
    } finally {
      this.#countLoading(-1);
    }
  }

  /** Whether more requests for this part would fail too, until the user asks to try again. */
  isBlocked(part: Part): boolean {
    const trouble = this.#missing.get(part)?.trouble;
    return trouble === 'key' || trouble === 'limit';
  }

  #countLoading(change: number): void {
    this.#loading += change;
    this.element.classList.toggle('loading', this.#loading > 0);
  }

  #draw(): void {
    const { words } = this;
    const notices = [...this.#missing].map(([part, { trouble, retry }]) => {
      const cause = part === 'tiles' && trouble === 'key' ? words.noTileAccess : words.troubles[trouble];
      const again = (): void => {
        this.#missing.delete(part);
        this.#draw();
        retry();
      };
      return element(
        'p',
        { class: 'notice' },
        icon('alert'),
        element('span', {}, `${words.missing[part]}: ${cause}.`),
        trouble !== 'key' && trouble !== 'no_route' && button({ class: 'retry' }, again, words.retry),
      );
    });
    fill(this.element, ...notices);
  }
}
