import { foldWord } from './fold.ts';

function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(foldWord));
}

/** Maps each spelling to the key that it is listed under. */
function meanings(spellings: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(spellings).flatMap(([meaning, words]) =>
      [...wordSet(words)].map((word) => [word, meaning]),
    ),
  );
}

export const STREET_KINDS: Map<string, string> = meanings({
  street: `улица улице улицы улицу ул вулиця вул көшесі көше көчөсү street st str ulitsa ulica ul
    ko'chasi küçəsi küç شارع`,
  avenue: `проспект проспекте проспекта проспекту проспекті просп пр-т пр-кт пркт даңғылы даңғыл даңғ avenue ave av
    prospekt prospect prosp prospekti pr-t جادة`,
  avenue_or_drive: 'пр pr',
  lane: 'переулок переулке переулка пер lane ln pereulok per زقاق',
  square: 'площадь площади пл алаңы square sq ploshchad ploschad ploshad pl maydoni ميدان ساحة',
  boulevard: 'бульвар бульваре бульвара бульвары бул бульв б-р boulevard blvd bulvar',
  highway: 'шоссе ш highway hwy shosse',
  road: 'дорога дороге road rd doroga طريق',
  embankment: 'набережная набережной набережную наб embankment emb naberezhnaya nab',
  drive: 'проезд проезде проезда пр-д drive proezd proyezd',
  alley: 'аллея аллее alley alleya',
  dead_end: 'тупик тупике туп tupik',
  microdistrict: `микрорайон микрорайоне микрорайона мкр мкрн мкр-н мк-н м-н микр шағынаудан шағынауданы ықшамаудан
    ықшамауданы microdistrict mikrorayon mikroraion mkr`,
  quarter: 'квартал квартале кв-л quarter kvartal',
});

export function isDistrictKind(kind: string | undefined): boolean {
  return kind === 'microdistrict' || kind === 'quarter';
}

/** Kinds that are also the names of streets: улица Набережная. */
export const KINDS_USED_AS_NAMES: Set<string> = wordSet('набережная набережной naberezhnaya');

/** Words that do not tell one place from another. */
export const INSIGNIFICANT: Set<string> = wordSet(`
  г гор город городе города обл область области район районе района р-н рн край респ республика округ пос поселок
  пгт село дер деревня д дом доме дома қаласы қ облысы ауданы ауылы үй үйі на в во у и по им имени атындағы индекс
  city town district region oblast province emirate gorod dom the of in at on and al el imeni no номер مدينة منطقة حي إمارة في رقم`);

export const HOUSE_MARKERS: Set<string> = wordSet(`
  д дом доме дома вл влд владение зд здание үй үйі буд house villa building bldg bld dom d uy مبنى بناية فيلا منزل عمارة`);
export const NUMBER_SIGNS: Set<string> = new Set(['№', '#', 'no', 'номер', 'رقم']);

/** Parts of a house, under the letter that stands for each in a suffix. */
export const HOUSE_PARTS: Map<string, string> = meanings({
  к: 'к кор корп корпус корпусе блок k korp korpus corp bldg bld building block',
  с: 'с ст стр строен строение строении c s st str stroenie stroyeniye',
  соор: 'соор сооружение',
});
export const LETTER_MARKERS: Set<string> = wordSet('лит литер литера lit liter litera letter');

export const FLAT_MARKERS: Set<string> = wordSet(`
  кв квартира квартире оф офис офисе пом помещ помещение каб кабинет комн ком комната apt apartment flat office suite ste unit
  room kv kvartira ofis شقة مكتب`);
/** These are delivery details only once a house has been given: "Парадная 3" is a street, "павильон 12" a place. */
export const AFTER_HOUSE_MARKERS: Set<string> = wordSet(
  'парадная домофон код павильон пав секция бокс место склад ворота intercom code shop',
);
/** These take their number on either side: "этаж 3", "3 этаж". */
export const LEVEL_MARKERS: Set<string> = wordSet(
  'эт этаж этаже под подъезд подъезде парадная пәтер қабат кіреберіс floor fl level entrance etazh طابق دور مدخل',
);

export const ORDINAL_ENDINGS: Set<string> = wordSet(
  'я й е м ая ья ый ий ой ое ые го ого ом ей ми ти ші шы інші ыншы st nd rd th ya ja ia aya aja aia y iy ij oy go chi',
);

/** A number after one of these is part of a name: школа 57, Terminal 3. */
export const BEFORE_NAME_NUMBER: Set<string> = wordSet(`
  школа гимназия лицей сад больница поликлиника роддом аптека отделение терминал выход мектеп
  school terminal gate tower phase zone sector exit`);

/** A number before one of these is part of a name: 8 Марта, 1905 года, 50 лет Октября. */
export const AFTER_NAME_NUMBER: Set<string> = wordSet(`
  января февраля марта апреля мая июня июля августа сентября октября ноября декабря года год лет летия жыл жылдығы
  наурыз км километр линия линии бакинских героев гвардейцев панфиловцев партсъезда съезда армии дивизии
  yanvarya fevralya marta aprelya maya iyunya iyulya avgusta sentyabrya oktyabrya noyabrya dekabrya goda let letiya km
  liniya line january february march april may june july august september october november december ديسمبر`);

const ORDINAL_STEMS = 'перв втор трет четверт пят шест седьм восьм девят десят'.split(' ');
const ORDINAL_NAMES = [
  'first pervaya pervyy бірінші أول أولى',
  'second vtoraya vtoroy екінші ثاني ثانية',
  'third tretya tretiy үшінші ثالث ثالثة третий третья третье третьей третьего третьем',
  'fourth төртінші رابع',
  'fifth бесінші خامس',
  'sixth алтыншы سادس',
  'seventh жетінші سابع',
  'eighth сегізінші ثامن',
  'ninth тоғызыншы تاسع',
  'tenth оныншы عاشر',
];

function adjectiveForms(stem: string): string {
  return 'ая яя ый ий ой ей ое ее ые ие ого его ом ем ую юю'.replace(/\S+/g, `${stem}$&`);
}

export const ORDINALS: Map<string, string> = meanings(
  Object.fromEntries(ORDINAL_STEMS.map((stem, i) => [i + 1, `${adjectiveForms(stem)} ${ORDINAL_NAMES[i]}`])),
);

/** Short forms of adjectives, under their feminine, masculine and neuter forms. */
export const SHORT_ADJECTIVES: Map<string, string> = meanings({
  'большая большой большое': 'б бол больш',
  'малая малый малое': 'м мал',
  'новая новый новое': 'нов',
  'старая старый старое': 'стар',
  'верхняя верхний верхнее': 'верх верхн',
  'нижняя нижний нижнее': 'ниж нижн',
  'средняя средний среднее': 'ср сред средн',
  'bolshaya bolshoy bolshoye': 'b bol',
  'malaya malyy maloye': 'm mal',
});

export const SHORT_WORDS: Map<string, string> = meanings({
  академика: 'ак акад',
  генерала: 'ген',
  канала: 'кан',
  километр: 'км',
  маршала: 'марш',
  профессора: 'проф',
  'санкт петербург': 'спб',
  москва: 'мск',
});

/** Parts of St Petersburg that have streets of one name, by their initials. */
export const CITY_SIDES: Map<string, string[]> = new Map([
  ['во', ['васильевского', 'острова']],
  ['пс', ['петроградской', 'стороны']],
]);

const DISTINGUISHING = wordSet(`
  васильевского петроградской
  ${'больш мал нов стар верхн нижн средн северн южн восточн западн лев прав дальн ближн'.replace(/\S+/g, adjectiveForms)}
  north south east west northern southern eastern western new old upper lower great big little small middle
  жаңа ескі үлкен кіші жоғарғы төменгі солтүстік оңтүстік шығыс батыс
  شمال جنوب شرق غرب شمالي جنوبي شرقي غربي شمالية جنوبية شرقية غربية جديد جديدة قديم قديمة`);
const ROMANISED_DISTINGUISHING =
  /^(?:bolsh|mal|nov|star|verk?hn|nizhn|sredn|severn|[yi]uzhn|vostochn|zapadn)(?:[yi]?a[yij]a|[yio][yij]|y|[oe]y?e)$/;

/** Whether a folded word tells sibling streets apart, as in Большая and Малая Бронная. */
export function isDistinguishing(word: string): boolean {
  return /^\d/.test(word) || DISTINGUISHING.has(word) || ROMANISED_DISTINGUISHING.test(word);
}
