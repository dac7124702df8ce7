import type { Caveat, FigureFields, Phrase, Text } from '@mcp-2gis/client/scene';
import { CAVEATS } from './caveats.ts';
import { english, type Words } from './english.ts';
import { Figures, joined } from './figures.ts';
import { russian } from './russian.ts';
import { lookUp, type Wordings } from './wording.ts';

export type { Words };

export const wordsFor = (locale: string): Words => (/^ru(?![a-z])/i.test(locale) ? russian : english);

const FIGURES: Wordings<keyof FigureFields> = {
  number: ({ value }, figures) => figures.number(value),
  distance: ({ meters }, figures) => figures.distance(meters),
  duration: ({ seconds }, figures) => figures.duration(seconds),
  area: ({ km2 }, figures) => figures.area(km2),
  clock: ({ time }, figures) => figures.clock(time),
  span: ({ from, to }, figures) => figures.span(from, to),
  day: ({ time }, figures) => figures.day(time),
  moment: ({ time }, figures) => figures.moment(time),
  rating: ({ value }, figures) => figures.rating(value),
};

/** Words the texts of a scene, with dots between them. */
export function sayerOf(words: Words, since?: string): (...texts: Text[]) => string {
  const figures = new Figures(words.language, since);
  const wordings: Wordings<Phrase['say']> = { ...FIGURES, ...words.phrases };
  const worded = <Code extends Phrase['say']>(phrase: Phrase<Code>): string =>
    wordings[phrase.say](phrase, figures);
  return (...texts) =>
    joined(
      ...texts.map((text) =>
        typeof text === 'string' ? text : 'say' in text ? worded(text) : words.labels[text.label],
      ),
    );
}

/** One line for each kind of warning, with the places that it is about. */
export function caveatLines(caveats: Caveat[], { language, otherCaveat }: Words): string[] {
  const places = new Map<string, Set<string>>();
  for (const { code, about } of caveats) {
    const line = (Object.hasOwn(CAVEATS, code) && CAVEATS[code]?.[language === 'ru' ? 1 : 0]) || otherCaveat;
    places.set(line, new Set([...(places.get(line) ?? []), ...(about ? [about] : [])]));
  }
  return [...places].map(([line, names]) =>
    names.size > 0 ? `${line}: ${[...names].join('; ')}.` : `${line}.`,
  );
}

export const failureHeadline = (code: string, words: Words): string =>
  lookUp(words.failures, code) ?? words.failed;
