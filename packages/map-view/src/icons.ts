/** Strokes on a square of 16. */
const ICONS = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M8 1v3M8 12v3M1 8h3M12 8h3M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9',
  expand: 'M9.5 2.5h4v4M13.5 2.5L9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4',
  shrink: 'M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4',
  home: 'M2.5 7.5L8 2.5l5.5 5M4 6.5V13h8V6.5',
  flag: 'M4 14V2.5h8.5l-2 3 2 3H4',
  origin: 'M8 2.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M8 7.2a.8.8 0 1 0 0 1.6a.8.8 0 0 0 0-1.6',
  reload: 'M13 8a5 5 0 1 1-1.7-3.8M12 1.5v3.3H8.7',
  break: 'M2.5 5h8.5v4.5a3.5 3.5 0 0 1-3.5 3.5h-1.5a3.5 3.5 0 0 1-3.5-3.5zM11 6h1a2 2 0 0 1 0 4h-1',
  ride: 'M4.5 2h7A1.5 1.5 0 0 1 13 3.5V12H3V3.5A1.5 1.5 0 0 1 4.5 2M3 8h10M5 12v2M11 12v2',
  walk: 'M8.8 2v.3M8.3 5L7.3 9l2.4 2v3.3M7.3 9l-2 5.3M4.5 8V6.5L8.3 5l1.5 2.5 2 .8',
  door: 'M8.5 2.5H13v11H8.5M2.5 8h7M7 5.5L9.5 8 7 10.5',
  print: 'M4.5 6V2.5h7V6M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7V14h-7z',
  close: 'M4 4l8 8M12 4l-8 8',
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
