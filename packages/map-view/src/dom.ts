import type { Color } from '@mcp-2gis/client/scene';
import { hexOf, inkOn } from './colors.ts';

export type Child = Node | string | false | undefined;

type Attributes = Record<string, string | undefined>;

/** The only way that the page makes elements. A string becomes a text node, so no name or address is ever markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/** Gives an element and all within it the colour of a vehicle, a marker or an area. */
export function tinted<Tinted extends HTMLElement>(target: Tinted, color: Color): Tinted {
  target.style.setProperty('--tint', hexOf(color));
  target.style.setProperty('--ink', inkOn(color));
  return target;
}

/** Resolves once any of the element has been scrolled into view. */
export function inSight(target: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(target);
  });
}
