import { type Address, readAddress } from '@mcp-2gis/geo';
import { type Area, areasOf, type Item, isArea, isStreet, ownNameOf } from '../item.ts';
import { type Wording, wordsOf } from './words.ts';

export interface Phrase extends Wording {
  address: Address;
}

/** A catalogue item, taken apart into the words that a request can be compared with. */
export interface Hit {
  item: Item;
  /** The name proper, without the kind that follows its comma. Its number, as in "School 57", is a word. */
  name?: Phrase;
  /** What kind of place it is: the rest of its name, its rubrics and its building's name and purpose. */
  kindWords: string[];
  /** A corner building has two. */
  addresses: Phrase[];
  areas: (Area & Wording)[];
}

/** A station has no rubrics, and its name seldom says what it is. */
const STATION_WORDS: Record<string, string> = {
  metro: 'станция метро metro station subway',
  railway: 'железнодорожный жд вокзал станция railway train station',
};
const STOP_WORDS = 'остановка станция stop station';
/** Nor does a green or a stretch of water, which 2GIS calls a place. */
const OPEN_PLACE_WORDS = 'парк сквер сад пляж озеро park garden beach lake';

function phraseOf(text: string): Phrase {
  const address = readAddress(text);
  return { text, address, words: wordsOf(address) };
}

function nameOf(text: string): Phrase {
  const phrase = phraseOf(text);
  const { house } = phrase.address;
  return house ? { ...phrase, words: [...phrase.words, house.number] } : phrase;
}

export function readHit(item: Item): Hit {
  const [name, ...extension] = ownNameOf(item)?.split(', ') ?? [];
  const kinds = [
    ...extension,
    item.purpose_name,
    item.building_name,
    item.type === 'station' ? (STATION_WORDS[item.subtype ?? ''] ?? STOP_WORDS) : undefined,
    isArea(item) && item.subtype === 'place' ? OPEN_PLACE_WORDS : undefined,
    ...(item.rubrics ?? []).map((r) => r.name),
  ];
  const street = isStreet(item) ? item.name : item.address_name;
  return {
    item,
    name: name ? nameOf(name) : undefined,
    kindWords: kinds.flatMap((kind) => (kind ? nameOf(kind).words : [])),
    addresses: street && !isArea(item) ? street.split(' / ').map(phraseOf) : [],
    areas: areasOf(item).map((area) => ({ ...area, text: area.name, words: nameOf(area.name).words })),
  };
}
