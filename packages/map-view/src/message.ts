import type { Message } from './content/content.ts';
import { element } from './dom.ts';
import { icon } from './icons.ts';

export function messageScreen({ isLoading, headline, detail }: Message): HTMLElement {
  return element(
    'main',
    { class: 'message', role: isLoading ? 'status' : 'alert' },
    isLoading
      ? element('span', { class: 'spinner' })
      : element('span', { class: 'message-sign' }, icon('alert')),
    element('h1', {}, headline),
    detail && element('p', { lang: 'en' }, detail),
  );
}
