import { button, element, fill } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import type { Camera } from './camera.ts';

const tool = (name: IconName, label: string, onClick: () => void): HTMLElement =>
  button({ 'aria-label': label, title: label }, onClick, icon(name));

const toolGroup = (...tools: HTMLElement[]): HTMLElement => element('div', { class: 'tool-group' }, ...tools);

/** The buttons and the credit that lie over the map. */
export class Controls {
  readonly elements: HTMLElement[];
  readonly #fullScreen = toolGroup();

  constructor(
    camera: Camera,
    private readonly page: Page,
  ) {
    const { scene, words, host } = page;
    this.elements = [
      element(
        'div',
        { class: 'tools' },
        toolGroup(
          tool('plus', words.zoomIn, () => camera.zoomBy(1)),
          tool('minus', words.zoomOut, () => camera.zoomBy(-1)),
        ),
        toolGroup(tool('fit', words.fit, () => camera.showEverything())),
        this.#fullScreen,
      ),
      element(
        'p',
        { class: 'credit' },
        scene.isSandbox && element('span', {}, words.sandbox),
        linkTo('https://2gis.ru', `© ${words.brand}`, host),
      ),
    ];
  }

  /** Undefined hides the button. */
  showFullScreen(isFullScreen: boolean | undefined): void {
    const { words, host } = this.page;
    const name = isFullScreen ? 'shrink' : 'expand';
    const toggle = (): void => host.setFullScreen?.(!isFullScreen);
    fill(this.#fullScreen, isFullScreen !== undefined && tool(name, words[name], toggle));
  }
}
