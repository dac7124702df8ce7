const NEEDS_CLEANING = /[<>&\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|\]\(/u;
const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|(amp|lt|gt|quot|apos|nbsp|laquo|raquo|ndash|mdash));/gi;
const NAMED_ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  laquo: '«',
  raquo: '»',
  ndash: '–',
  mdash: '—',
};

function decodeEntity(entity: string, decimal?: string, hex?: string, name?: string): string {
  if (name) return NAMED_ENTITIES[name.toLowerCase()] ?? entity;
  return String.fromCodePoint(decimal ? Number(decimal) : Number(`0x${hex}`));
}

/** Businesses write their own names and descriptions, so 2GIS's text may hold markup and invisible characters. */
export function plainText(raw: string): string {
  if (!NEEDS_CLEANING.test(raw)) return raw;
  return raw
    .replace(ENTITY, decodeEntity)
    .replace(/\p{Cf}/gu, '')
    .replace(/<[a-z/!][^<>]*>/gi, ' ')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
