import { encloses } from '../geometry.ts';
import type { Address, Area, MapObject } from '../world/types.ts';
import { mapObjects, world } from '../world/world.ts';
import { houseWord } from './query.ts';
import { type Phrase, phraseOf } from './words.ts';

/** An object as the search sees it. A corner building has one entry for each address. */
export interface Entry {
  object: MapObject;
  /** Its own name; empty for a plain house. */
  title: Phrase;
  keywords: string[];
  /** The words of the areas around it. */
  surroundings: string[];
  address?: { street: Phrase; house: string };
}

/** The areas that hold an object, widest first. An area is not among its own. */
export function areasAround(object: MapObject): Area[] {
  const ownIndex = object.type === 'adm_div' ? world.areas.indexOf(object) : world.areas.length;
  return world.areas.filter(
    (area, index) =>
      index < ownIndex &&
      area.town === object.town &&
      (object.type !== 'street' || area.subtype === 'city') &&
      encloses(area.outline, object.point),
  );
}

function describe(object: MapObject): { title: string; keywords: string; addresses?: Address[] } {
  switch (object.type) {
    case 'branch':
      return { title: object.title, keywords: object.rubric.keywords, addresses: object.building.addresses };
    case 'building':
      return {
        title: object.title ?? '',
        keywords: object.title ? object.purpose : '',
        addresses: object.addresses,
      };
    case 'station':
    case 'gate':
    case 'attraction':
    case 'parking':
    case 'road':
      return { title: object.name, keywords: object.keywords };
    default:
      return { title: object.name, keywords: '' };
  }
}

function buildEntries(): Entry[] {
  const phrases = new Map<string, Phrase>();
  const phrase = (text: string): Phrase => {
    const known = phrases.get(text) ?? phraseOf(text);
    phrases.set(text, known);
    return known;
  };
  return mapObjects.flatMap((object): Entry[] => {
    const { title, keywords, addresses } = describe(object);
    const districts = areasAround(object).filter((area) => area.subtype === 'district');
    const entry = {
      object,
      title: phrase(title),
      keywords: phrase(keywords).words,
      surroundings: districts.flatMap((area) => phrase(area.name).words),
    };
    return (
      addresses?.map(({ street, number }) => ({
        ...entry,
        address: { street: phrase(street), house: houseWord(number) },
      })) ?? [entry]
    );
  });
}

let built: Entry[] | undefined;

export function searchEntries(): Entry[] {
  built ??= buildEntries();
  return built;
}
