import { element } from './dom.ts';
import { icon } from './icons.ts';

export const loadingScreen = (headline: string): HTMLElement =>
  element(
    'main',
    { class: 'message', role: 'status' },
    element('span', { class: 'spinner' }),
    element('h1', {}, headline),
  );

/** Shown in place of a map. `argument` is the one at fault. */
export function failureScreen(headline: string, argument?: string): HTMLElement {
  return element(
    'main',
    { class: 'message', role: 'alert' },
    element('span', { class: 'message-sign' }, icon('alert')),
    element('h1', {}, headline),
    argument && element('p', {}, element('code', {}, argument)),
  );
}
