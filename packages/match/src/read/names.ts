import { genderOf } from '../words/compare.ts';
import { inParts, isKind, isLetter, isNumeric, isWord, type Token } from '../words/token.ts';
import { AREA_MARKERS, COUNTRIES, isIn, MARKERS_LAST } from '../words/vocabulary.ts';

/** Gives the name beside a marker such as "г." or "область" its role. A plain part has no number and no street. */
function markArea(marker: Token, role: string, isPartPlain: boolean, next?: Token): void {
  const { before, after, value, isCapital } = marker;
  const isInitial = before?.kind || isLetter(before) ? isCapital : marker.isAttached;
  if (isLetter(marker) && (isInitial || (value === 'с' && !marker.isDotted && after))) return;
  // Russian puts the marker before a noun and after an adjective. Registers put all last: "Коми Респ Ухта г".
  const isRegister = role === 'region' && AREA_MARKERS.has(after?.after?.value ?? '') && !before?.role;
  const isLast = MARKERS_LAST.has(value) || (isRegister && !COUNTRIES.has(before?.value ?? ''));
  const followsName = isWord(before) && (isLast || (role !== 'town' && genderOf(before)));
  const isPrefix = after?.type === 'ordinal' || (isLetter(after) && after?.isDotted && !isCapital);
  const prefix = !before && isPrefix ? after : undefined;
  const side = isWord(prefix?.after ?? after) && !followsName ? 'after' : 'before';
  // Registers write "Детчино с, ул. Мира". In "Мира д, 5" the marker is the house's.
  if (side === 'before' && /^[^гg]$/.test(value) && (after || isNumeric(next) || isCapital)) return;
  // The name is one word, perhaps after "1-й" or "Б.", or several with hyphens, or all the rest of "округ Марьина Роща".
  for (let name = marker[side]; name && !name.role; name = name[side]) {
    if (name.value === '-' || (name.type === 'filler' && side === 'before')) continue;
    if (!isWord(name) && name !== prefix) return;
    name.role = role;
    name.isNational ||= MARKERS_LAST.has(value) && name.value >= 'а';
    const goesOn = role === 'district' && isPartPlain && (side === 'after' || !genderOf(name));
    if (!goesOn && name !== prefix && name[side]?.value !== '-') return;
  }
}

/** Gives each name that has a marker its role. Words without one stay open, for each item to account for. */
export function readNames(tokens: Token[]): Token[] {
  for (const part of inParts(tokens)) {
    const kinds = part.filter(isKind);
    const isPlain = kinds.length === 0 && !part.some(isNumeric);
    // "Угол Мира и Ленина" is the place itself, and "Красный Угол 5" a street.
    const landmark = part.findIndex((it) => it.index > 0 && isIn('landmarks', it) && !isNumeric(it.after));
    if (part[landmark]?.after) for (const token of part.slice(landmark)) token.role = 'landmark';
    for (const token of part) {
      const role = AREA_MARKERS.get(token.value);
      if (role) markArea(token, role, isPlain, tokens[token.index + 1]);
      else if (isWord(token) && token.text.length <= 5 && token.text.endsWith('АО')) token.role = 'district';
    }
    // A kind inside a part leaves its name open: "Мира ул Москва", "Бор мкр 2".
    for (const { before, after, kind } of kinds) {
      const name = after && isWord(before) && !before?.role ? undefined : (after ?? before);
      if (name && isWord(name)) name.role ??= kind === 'microdistrict' ? kind : 'street';
    }
    if (kinds.length === 0 && part.some((word) => !word.role && isIn('venues', word)))
      for (const token of part) if (!isNumeric(token)) token.role ??= 'venue';
  }
  return tokens;
}
