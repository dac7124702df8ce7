/** Words with spaces between them. A Cyrillic word stands for its romanised form too. */
type Words = string;

/**
 * The words that give an address its structure. Names need no list: they are compared with the item's own.
 * Every text is read with all the tables, since people mix languages.
 */
export interface Language {
  /** Whether a marker follows its name, as in "Абай даңғылы" and "Palm Road". */
  isMarkerLast?: boolean;
  /** Whether the house stands before its street. */
  isHouseFirst?: boolean;
  /** The markers of a street, by its kind. */
  kinds?: Record<string, Words>;
  areas?: Partial<Record<'region' | 'district' | 'town', Words>>;
  /** The markers of the sort of district that tells villages of one name apart. */
  raion?: Words;
  /** The markers of a house, and those that may follow its number: "5 үй". */
  house?: Words;
  houseLast?: Words;
  numberSigns?: Words;
  /** Parts of a house that have a number or letter of their own. */
  blocks?: Record<string, Words>;
  /** Patterns for what lies inside a house. A floor may follow its number, and a flat may not. */
  flats?: Words;
  floors?: Words;
  /** The same, for words that count only after a house: "Парадная 3" is a street. */
  afterHouse?: Words;
  /** What follows these is a crossing street or a landmark, and not the place. */
  landmarks?: Words;
  /** A clause in lower case that has one of these is a remark: "вход со двора". */
  prepositions?: Words;
  /** These put a street after a name: "Ромашка на Лесной". */
  streetLeads?: Words;
  /** These mark the name of a building. */
  venues?: Words;
  /** These say what sort of business it is, so that a name is the same with or without them. */
  trades?: Words;
  /** Trades by their line of business. Namesakes in two lines are two businesses. */
  sectors?: Record<string, Words>;
  /** What bears a business's name without being the business. */
  outposts?: Words;
  /** A number after one of these is part of a name: "школа 57". So is a number before one of `counted`: "8 Марта". */
  numbered?: Words;
  counted?: Words;
  /** Words that tell no place from another. */
  fillers?: Words;
  /** A street may be named with or without these. */
  titles?: Words;
  /** Words that tell sibling streets apart, as in Большая and Малая Бронная. */
  distinguishing?: Words;
  /** The words for first, second and so on, and what follows the digits of an ordinal. */
  ordinals?: Words[];
  ordinalEndings?: Words;
  /** Markers that are recognised however they are shortened or misspelt, as in "переул." and "проспкт". */
  longForms?: Words;
  /** Words that stand for those that they are listed under. */
  shortForms?: Record<string, Words>;
  /** Short forms of several words, and phrases that would be misread where they stand. */
  rewrites?: [RegExp, string][];
}

export interface Country extends Language {
  names: Words;
  /** Towns that show the country of a text that does not name it. Needed only where it is read in its own way. */
  towns?: Words;
  postcode?: RegExp;
  /** Where the postcodes of each region begin. By default, their first two digits are the region. */
  postalRegions?: string[];
  /** Regions that surround a city which is a region by itself, and are often written before it. */
  enclosingRegions?: Words;
  /** Groups of romanised letters that vary between the spellings of one name. A dash stands for no letter. */
  letters?: string;
  /** A building is known by its name, and the streets and districts after the name only help to find it. */
  isAddressedByName?: boolean;
  /** "40/1" is how block 1 of house 40 is written. */
  isBlockAfterSlash?: boolean;
  /** A number that an address has besides its house. */
  secondNumber?: RegExp;
  /** What is written onto a house's number, and is no letter of it. */
  houseSuffix?: RegExp;
}

/** The name of a field that is a plain list of words. */
export type WordList = {
  [Field in keyof Country]-?: Country[Field] extends Words | undefined ? Field : never;
}[keyof Country];
