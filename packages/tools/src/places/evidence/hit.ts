import { type Address, readAddress } from '@mcp-2gis/geo';
import { type Area, type Item, isArea, isStreet } from '../item.ts';
import type { Wording } from './words.ts';

export interface Phrase extends Wording {
  address: Address;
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
  return { text, address, words: address.words };
}

function nameOf(text: string): Phrase {
  const phrase = phraseOf(text);
  const { house } = phrase.address;
  return house ? { ...phrase, words: [...phrase.words, house.number] } : phrase;
}

function kindWordsOf(item: Item): string[] {
  const kinds = [
    ...(item.name?.split(', ').slice(1) ?? []),
    item.purpose,
    item.buildingName,
    item.type === 'station' ? (STATION_WORDS[item.subtype ?? ''] ?? STOP_WORDS) : undefined,
    isArea(item) && item.subtype === 'place' ? OPEN_PLACE_WORDS : undefined,
    ...(item.rubrics ?? []),
  ];
  return kinds.flatMap((kind) => (kind ? nameOf(kind).words : []));
}

export class HitArea implements Area, Wording {
  readonly id?: string;
  readonly name: string;
  readonly type?: string;
  #words?: readonly string[];

  constructor({ id, name, type }: Area) {
    this.id = id;
    this.name = name;
    this.type = type;
  }

  get text(): string {
    return this.name;
  }

  get words(): readonly string[] {
    this.#words ??= nameOf(this.name).words;
    return this.#words;
  }
}

/**
 * A catalogue item, taken apart into the words that a request can be compared with. Most requests are settled by
 * street and town, so kinds and areas are read only when asked for.
 */
export class Hit {
  /** The name proper, without the kind that follows its comma. Its number, as in "School 57", is a word. */
  readonly name?: Phrase;
  /** A corner building has two. */
  readonly addresses: Phrase[];
  readonly areas: HitArea[];
  #kindWords?: string[];

  constructor(readonly item: Item) {
    const name = item.name?.split(', ')[0];
    const street = isStreet(item) ? item.name : item.address;
    this.name = name ? nameOf(name) : undefined;
    this.addresses = street && !isArea(item) ? street.split(' / ').map(phraseOf) : [];
    this.areas = item.areas.map((area) => new HitArea(area));
  }

  /** What kind of place it is: the rest of its name, its rubrics and its building's name and purpose. */
  get kindWords(): string[] {
    this.#kindWords ??= kindWordsOf(this.item);
    return this.#kindWords;
  }
}
