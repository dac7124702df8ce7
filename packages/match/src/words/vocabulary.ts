// The words that give an address its structure. Names need no list: they are compared with the item's own.
import { foldWord, romanise } from './fold.ts';

/** A Russian word stands for its romanised form too. */
const spellings = (words: string): string[] =>
  words.split(/\s+/).flatMap((word) => [foldWord(word), romanise(foldWord(word))]);
const wordSet = (words: string): Set<string> => new Set(spellings(words));

/** Maps each spelling to the key that it is listed under. */
const meanings = (table: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(table).flatMap(([key, words]) => spellings(words).map((word) => [word, key])));

export const STREET_KINDS = meanings({
  street: `улица улице улицы улицу ул вулиця вул көшесі көше көчөсү street st str ulica ko'chasi кўчаси küçəsi شارع`,
  avenue: 'проспект проспекте просп пр-т пр-кт пркт пр-к даңғылы даңғ avenue ave av prospect جادة',
  'avenue or drive': 'пр',
  drive: 'проезд пр-д drive proyezd',
  lane: 'переулок переулке переулка пер пер-к lane ln زقاق',
  square: 'площадь площади пл алаңы square sq ploschad ploshad maydoni ميدان ساحة',
  boulevard: 'бульвар бул б-р бр boulevard blvd',
  highway: 'шоссе ш тракт тр тр-т highway hwy',
  road: 'дорога дороге road rd طريق',
  embankment: 'набережная набережной набережную наб embankment emb',
  alley: 'аллея аллее alley',
  'dead end': 'тупик тупике туп',
  microdistrict: `микрорайон мкр мкрн мкр-н мк-н м-н микр м-в microdistrict mikroraion md квартал квартале кв-л quarter
    массив жилмассив mavzesi`,
});

/** Words that say what sort of area the word beside them names. */
export const AREA_MARKERS = meanings({
  region: `область обл край края республика республикасы respublikasi респ автономный облысы областы viloyati
    region province emirate republic krai إمارة`,
  district: `район районе района р-н р-он рн округ ао поселение сп метро снт тер территория аудан ауданы тумани
    district municipality منطقة حي`,
  town: `г гор город городе города п пос поселок пгт рп с село д дер деревня станица ст-ца хутор аул қаласы ауылы
    шаары шаҳри shahri city town village مدينة`,
});

export const COUNTRIES = meanings({
  ru: 'россия рф российская russia russian ресей',
  kz: 'казахстан қазақстан рк',
  kg: 'кыргызстан киргизия кыргызская kyrgyz',
  uz: `узбекистан руз o'zbekiston`,
  ge: 'грузия georgia',
  ae: 'united arab emirates uae оаэ объединённые арабские эмираты الإمارات العربية المتحدة',
  sa: 'saudi arabia ksa саудовская аравия المملكة السعودية',
});

/** These surround a city or an autonomous district that is a region by itself, and are often written before it. */
export const ENCLOSING_REGIONS = wordSet(
  `московская московской моск ленинградская тюменская архангельская акмолинская алматинская туркестанская
  южно чуйская ташкентская`,
);

export const HOUSE_MARKERS = wordSet(
  `д дом доме дома вл влд владение домовладение двлд зд здание уч участок үй үйі ғимарат ғимараты буд
  house villa building bldg bld plot مبنى بناية فيلا منزل عمارة`,
);
export const NUMBER_SIGNS = wordSet('no n номер رقم');

/** Parts of a house that have a number or letter of their own. */
export const BLOCKS = meanings({
  block: 'к кор корп корпус corp bldg bld building block',
  structure: 'с ст стр строение c stroyeniye',
  facility: 'соор сооружение',
  section: 'секция блок',
  litera: 'лит литер литера letter',
});

/** Words that tell no place from another. */
export const FILLERS = wordSet(
  `на во по им имени атындағы индекс адрес федерация югра ст shoh городской городского типа муниципальный рабочий
  сельское ооо оао зао пао ип тоо the of in at on and al el аль эль saint federation llc في`,
);

/** These are recognised however they are shortened or misspelt, as in "переул.", "стр-е" and "проспкт". */
export const LONG_FORMS: string[] = spellings(
  `улица проспект проезд переулок площадь бульвар шоссе набережная микрорайон корпус строение владение домовладение
  область российская федерация көшесі даңғылы ko'chasi кўчаси`,
);

/** A street may be named with or without these. */
export const TITLES = wordSet(
  `академика ак акад генерала ген маршала адмирала профессора проф космонавта летчика архитектора героя писателя
  доктора братьев реки батыра батыр хана хан sheikh`,
);

/** A number after one of these is part of a name: школа 57, Terminal 3. */
export const NUMBERED_PLACES = wordSet(
  `школа сош гимназия лицей сад больница поликлиника роддом аптека отделение терминал выход мектеп
  school gate tower phase zone sector exit level`,
);

export const SHORT_FORMS = meanings({
  'санкт петербург': 'спб пб питер петербург petersburg',
  москва: 'мск moscow',
  екатеринбург: 'екб',
  километр: 'км километре',
  торговый: 'тц трц трк тк',
  'бизнес центр': 'бц',
  'жилой комплекс': 'жк',
});

export const ORDINAL_ENDINGS = wordSet(
  'я й е м ая ья ый ий ой ое ые го ого ом ей ми ти ші шы інші ыншы st nd rd th i ja ia aja aia iy ij chi',
);

const ADJECTIVE_ENDINGS = 'ая яя ый ий ой ей ое ее ые ие ого его ом ем ую юю ья ье ьей ьего'.split(' ');
const adjectives = (stems: string): string =>
  stems.replace(/\S+/g, (stem) => ADJECTIVE_ENDINGS.map((ending) => stem + ending).join(' '));

const ORDINAL_STEMS =
  `перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат четырнадцат
  пятнадцат шестнадцат семнадцат восемнадцат девятнадцат двадцат`.split(/\s+/);
const OTHER_ORDINALS =
  `first бірінші أول أولى,second екінші ثاني ثانية,third үшінші ثالث ثالثة,fourth төртінші رابع,
  fifth бесінші خامس,sixth алтыншы سادس,seventh жетінші سابع,eighth сегізінші ثامن,ninth тоғызыншы تاسع,
  tenth оныншы عاشر,eleventh,twelfth`.split(/,\s*/);

export const ORDINALS = meanings(
  Object.fromEntries(
    ORDINAL_STEMS.map((stem, i) => [i + 1, `${adjectives(stem)} ${OTHER_ORDINALS[i] ?? ''}`.trim()]),
  ),
);

/** Words that tell sibling streets apart, as in Большая and Малая Бронная. */
export const DISTINGUISHING = wordSet(
  `${adjectives('больш мал нов стар верхн нижн средн северн южн восточн западн лев прав дальн ближн')}
  бол нов стар верх верхн ниж нижн bolshaia bolshaja bolshoi malaia malaja maly novy stary nizhny
  north south east west northern southern eastern western new old upper lower great big little small middle
  жаңа ескі үлкен кіші жоғарғы төменгі солтүстік оңтүстік шығыс батыс شمال جنوب شرق غرب جديد جديدة قديم قديمة`,
);
