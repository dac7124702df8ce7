import { element } from './dom.ts';
import type { Host } from './host/host.ts';
import { icon } from './icons.ts';

/** A chat's frame may open nothing by itself, so there the link is handed to the chat. */
export function linkTo(url: string, label: string, host: Host): HTMLElement {
  const href = url.startsWith('https://') ? url : undefined;
  const link = element('a', { href, target: '_blank', rel: 'noreferrer' }, label, icon('outside'));
  link.addEventListener('click', (event) => {
    if (!host.openLink || !href) return;
    event.preventDefault();
    host.openLink(link.href);
  });
  return link;
}
