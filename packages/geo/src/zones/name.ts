import { membersOf } from './json.ts';

const NAME_PROPERTIES = ['name', 'title', 'description', 'название', 'наименование', 'имя'];
const MAX_NAME_LENGTH = 100;

/** Map editors keep a description as HTML. Only real tags are taken out, so that `<5 km` stays. */
const HTML_TAG = /<\/?(?:a|b|br|div|em|font|h[1-6]|i|img|li|ol|p|span|strong|u|ul)(?:[\s/][^<>]*)?>/gi;
const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

function plainText(value: unknown): string {
  if (typeof value !== 'string' && !Number.isFinite(value)) return '';
  return String(value)
    .replace(HTML_TAG, ' ')
    .replace(
      /&(#?\w+);/g,
      (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity,
    )
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}

/** A feature's name as one line of text. Programs differ in the property's letter case: `Name`, `NAME`. */
export function nameOf(properties: unknown): string | undefined {
  const entries = Object.entries(membersOf(properties));
  return NAME_PROPERTIES.flatMap((wanted) => entries.filter(([key]) => key.trim().toLowerCase() === wanted))
    .map(([, value]) => plainText(value))
    .find(Boolean);
}

/** A zone's name comes with every place in it, so a whole paragraph is cut. */
export function shortName(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1).trimEnd()}…` : name;
}
