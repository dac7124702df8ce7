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
export function tinted<Tinted extends HTMLElement>(target: Tinted, color: string): Tinted {
  target.style.setProperty('--tint', color);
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

/** Strokes on a square of 16. */
const ICONS = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M8 1v3M8 12v3M1 8h3M12 8h3M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9',
  expand: 'M9.5 2.5h4v4M13.5 2.5L9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4',
  shrink: 'M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4',
  home: 'M2.5 7.5L8 2.5l5.5 5M4 6.5V13h8V6.5',
  flag: 'M4 14V2.5h8.5l-2 3 2 3H4',
  outside: 'M5 11l6-6M6 5h5v5',
  alert: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}
