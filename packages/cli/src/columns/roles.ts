// What a column may be for, by its heading. Each role lists its names in Russian, English, Kazakh and Arabic.
// A name is a pattern over `wordsOf`: whole words anywhere in the heading, unless ^ and $ bind it.

/** Lower-case words, whatever the spelling: `deliveryAddress`, `DELIVERY_ADDRESS`, `Delivery address:`. */
export function wordsOf(heading: string): string {
  return heading
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[أإآ]/g, 'ا')
    .replace(/[\p{M}\p{Cf}ـ]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** A pattern for any of these words or phrases, each as a whole. */
export const anyOf = (phrases: string, flags = ''): RegExp =>
  new RegExp(`(?<=^| )(?:${phrases})(?= |$)`, flags);

type Names = [russian: string, english: string, kazakh: string, arabic: string];

const named = (...names: Names): RegExp => anyOf(names.join('|'));
const exactly = (...names: Names): RegExp => new RegExp(`^(?:${names.join('|')})$`);

/** From the widest to the narrowest, which is the order in which they are joined. */
export const ADDRESS_PARTS = {
  region: exactly(
    'область|обл|регион|край|республика|субъект( рф)?',
    'region|state|province|emirate',
    'облысы?',
    '(ال)?امارة',
  ),
  town: exactly(
    'города?|гор|нас(еленн(ый|ого))? пункта?|н ?п|поселок|село',
    'city|town|locality',
    'қала(сы)?|елді мекен',
    '(ال)?مدينة',
  ),
  address: exactly(
    '((полный|почтовый|фактический) )?адрес[ас]?( 1)?',
    '((full|street) )?(ad+res+|addresses|addr)( (line )?1)?',
    '(толық )?мекен ?жайы?',
    '(ال)?عنوان( الكامل)?',
  ),
  secondLine: exactly('адрес 2', '(address|addr) (line )?2', 'мекенжай 2', '(ال)?عنوان 2'),
  streetType: exactly('тип улицы', 'street type', 'көше түрі', 'نوع الشارع'),
  street: exactly('улиц[аы]|ул', 'street|road', 'көше(сі)?', '(ال)?شارع'),
  house: exactly('дом|дома|д|здани[ея]', 'house|housenumber|building|bldg', 'үйі?', '(ال)?(مبنى|بناية|منزل)'),
  block: exactly('корпуса?|корп', 'block', 'корпусы', 'بلوك'),
  building: exactly('строени[ея]|стр', 'structure', 'құрылыс', 'منشاة'),
  letter: exactly('литера?|лит', 'letter', 'литері', 'حرف'),
};

/** The words that stand beside a part's name. */
export const ADDRESS_WORDS = {
  /** It is where the order goes. */
  receiver: named(
    'доставки|назначения|(грузо)?получател[ья]|клиента|покупателя',
    'delivery|destination|shipping|ship to|^to$|drop ?off|recipient|consignee|customer',
    'жеткізу|алушы(ның)?|клиент(тің)?',
    'التوصيل|التسليم|الشحن|العميل|المستلم',
  ),
  /** It is where the order is fetched. */
  sender: named(
    'откуда|(грузо)?отправ(ител[ья]|ления|ки)|забора|погрузки|загрузки|поставщика',
    'pick ?up|collection|origin|from|sender|shipper|supplier',
    'қайдан|жіберуші(нің)?|алып кету|тиеу',
    'الاستلام|المرسل|^من$',
  ),
  depot: named('склада?|базы|депо|отгрузки', 'warehouse|depot|hub', 'қойма(ның)?', 'المستودع|المخزن'),
  /** It is only on paper. */
  payer: named(
    'продавца|плательщика|юр|юридический|регистрации',
    'billing|bill to|invoice|legal|registered|return|seller|vendor',
    'заңды',
    'الفاتورة|الفوترة',
  ),
  /** They say nothing. */
  filler: named('название|наименование|номер', 'name|number|no|nr', 'атауы|нөмірі', 'اسم|رقم'),
  /** A heading with one of them may name an address. */
  address: named(
    'адреса?|^(место|пункт|точка) (доставки|назначения|(раз|вы|по|за)грузки|забора|отправления)$|^(от)?куда( \\S+ть| везти)?$',
    'address(es)?|addr|^(destination|origin|(pick ?up|drop ?off|delivery) (location|point|place))$',
    'мекен ?жай\\S*|^қайдан?$',
    '(ال)?عنوان|^(موقع|مكان) (التوصيل|التسليم|الاستلام)$',
  ),
  notPostal: named(
    'эл|электронн\\S+|почты|сайта?|код|тип|индекс|страна|комментарий|координаты|широта|долгота|время|окно|вес|телефон|зона',
    'e ?mail|mail|ip|mac|web|website|url|id|type|zip|postcode|country|comment|time|phone|zone|dgis|lat(itude)?|lon(gitude)?|lng',
    'электрондық',
    'البريد|الالكتروني',
  ),
};

export interface RoleNames {
  name: RegExp;
  /** Words that make it something else. */
  unless?: RegExp;
}

const TIME =
  'время|времени|временное|окн[оа]|интервала?|доставк[аи]|доставить|прибытия|(раз|вы)грузки|приема|приемки|работы|time|window|tw|complete|delivery|deliver|arrival|slot|жеткізу|уақыты?|(ال)?وقت|الساعة|التوصيل';
const beside = (context: string, ...names: Names): RegExp =>
  new RegExp(`^((${context}) )*(${names.join('|')})( (${context}))*$`);
const START: Names = [
  'с|c|от|начал[оа]|не ран(ьше|ее)|открыти[ея]',
  'from|start|open(s|ing)?|earliest|ready(?= time)|not before|after',
  'бастап|басталуы',
  'من|بداية',
];
const END: Names = [
  'до|по|(?<=ть )к|конец|окончани[ея]|не поз(же|днее)|закрыти[ея]|крайнее|дедлайн',
  'to|end|clos(es?|ing)|until|latest|not after|before|by|deadline|due(?= time)',
  'дейін|аяқталуы',
  'الى|حتى|نهاية',
];
const PICKUP = 'забора|погрузк[аи]|загрузки|pick ?up|collection|loading|алып кету|тиеу|الاستلام|التحميل';
const TIME_OF = `(?=.*(?<=^| )(${PICKUP})(?= |$)).*`;
/** `Место разгрузки` and `Окно разгрузки` say where and when, not for how long. */
const NO_LENGTH = anyOf(
  '^(с|от|from|to)$|^адрес|место|пункт|город|точка|дата|тип|вид|способ|окн[оа]|интервал|начало|конец|окончание|до|по|стоимость|^address|address$(?<!at address)|place|date|type|window|start|end',
);
/** Of something that happened to the order before its delivery. */
const PAST = anyOf(
  'созда\\S+|оформлен\\S+|заказа|заявки|оплаты|оплачен|изменен\\S+|обновлен\\S+|документа|накладной|счета|рождения|регистрации|договора|отмены|закрытия|задач[аи]|годности|поступления|звонка|факт\\S*|' +
    'created|order(ed)?|purchased?|paid|payments?|invoice|closed|updated|modified|birth|cancell?ed|fulfilled|expiry|actual|timestamp|тапсырыс|الطلب|الانشاء|الدفع',
);
const MONEY = anyOf('цена|стоимость|сумма|тариф|руб|price|cost|rate|fee');
const WEIGHT: Names = ['вес|масса|брутто|тоннаж|^кг$', 'weight|^kgs?$|^grams$', 'салма[ғқ]ы?', '(ال)?وزن'];
const VOLUME: Names = ['объ?ь?ем|кубатура|^м 3$|^куб м$', 'volume|cbm|^m 3$', 'көлемі?', '(ال)?حجم'];
const STATUS: Names = ['статус|состояние', 'status', 'мәртебе(сі)?|күйі', '(ال)?حالة'];

/** A heading has the first role whose name and cells it fits, so that `Время разгрузки` is a stay or a window. */
export const ORDER_ROLES = {
  lat: { name: named('широта|^шир$', 'lat|latitude|^y$', 'ендік', 'خط العرض') },
  lon: { name: named('долгота|^долг$', 'lon|lng|long|longitude|^x$', 'бойлық', 'خط الطول') },
  point: {
    name: named(
      'координаты|геоточка|геопозиция',
      'coordinates|coords|gps|latlo?ng?|location',
      'координат\\S+',
      '(ال)?احداثيات',
    ),
  },
  pickupStay: {
    name: named(
      `${TIME_OF}(мин(ут)?|длительность)|^(время )?погрузк[аи]$`,
      `${TIME_OF}(min(ute)?s?|duration)`,
      'тиеу ұзақтығы',
      'مدة (الاستلام|التحميل)',
    ),
    unless: NO_LENGTH,
  },
  pickupWindow: {
    name: named(
      `${TIME_OF}(время|окно|интервал)|^забрать( с| до)?$|^(с|до|по|время|окно) (забор|погрузка|отправитель)$`,
      `${TIME_OF}(time|window|slot|from|to|until)|^time sender$`,
      `${TIME_OF}уақыты`,
      `${TIME_OF}(وقت|موعد)`,
    ),
  },
  stay: {
    name: named(
      '(раз|вы)грузк[аиу]|стоянк[аи]|простоя|обслуживани[ея]|на (точке|адресе|месте)|у клиента|длительность|продолжительность|^мин(ут|уты)?$',
      'stay|service (time|min(ute)?s?|duration)|^service$|stop (time|min(ute)?s?)|time (at|on) (stop|site)|duration|unload(ing)?|dwell|^min(ute)?s$',
      'түсіру|тоқтау|ұзақтығы',
      '(ال)?مدة|التفريغ|وقت الخدمة',
    ),
    unless: NO_LENGTH,
  },
  hours: {
    name: named(
      '(время|часы|режим|график) (работы|приемки)$|^приемка$',
      '(opening|working|business|store) hours',
      'жұмыс (уақыты|кестесі)',
      '(ساعات|اوقات) (العمل|الدوام)',
    ),
    unless: exactly(
      `${START[0]}|${END[0]}`,
      `${START[1]}|${END[1]}`,
      `${START[2]}|${END[2]}`,
      `${START[3]}|${END[3]}`,
    ),
  },
  earliest: { name: beside(TIME, ...START) },
  latest: { name: beside(TIME, ...END) },
  window: {
    name: named(
      'окно|интервал|(период|слот|время|часы) (доставки|прибытия|приема|визита|(раз|вы)грузки)|^((желаемое|удобное|плановое) )?(время|часы)$|^слот$',
      'window|slot|timeslot|^((preferred|requested|delivery|arrival) )*(time|hours)$|^app(oin)?t(ment)?( time)?$|delivery date( and)? time',
      '(жеткізу|келу) уақыты|^уақыты?$|аралығы',
      '(وقت|موعد|فترة) (التوصيل|التسليم)|^(ال)?(وقت|فترة)$',
    ),
  },
  date: {
    name: named('дата|день|дни|^когда$', 'date|days?|^when$', 'күні?', '(ال)?(تاريخ|يوم)'),
    unless: PAST,
  },
  status: {
    name: named(
      `${STATUS[0]}|(этап|стадия) (сделки|заказа)`,
      `${STATUS[1]}|deal stage`,
      STATUS[2],
      STATUS[3],
    ),
    unless: anyOf('оплаты|платежа|сборки|клиента|звонка|payment|financial|customer|төлем|الدفع'),
  },
  cancelled: {
    name: exactly(
      'отмен(а|ен|ено)|(причина|дата) отмены|пометка удаления|удален',
      '(is )?cancell?ed( at)?|cancel(lation)? reason|deleted',
      'бас тартылды',
      'ملغ[يى]',
    ),
  },
  delivered: {
    name: exactly('доставлен[оа]?|выполнен[оа]?', '(is )?delivered( at)?', 'жеткізілді', 'تم التوصيل'),
  },
  collected: { name: exactly('самовывоз', 'self (pick ?up|collection)', 'өзі алып кету', 'استلام من الفرع') },
  volume: { name: named(...VOLUME), unless: anyOf('вес|weight|продаж|цена') },
  load: { name: named(...WEIGHT), unless: MONEY },
  /** What stands for the load where there is no weight. */
  pieces: {
    name: named(
      'груз|загрузка|паллет\\S*|палет\\S*|поддон\\S*|мест|коробок|коробки',
      'load|demand|pallets|boxes|parcels|packages',
      'орын саны',
      '(ال)?طرود',
    ),
    unless: MONEY,
  },
  quantity: {
    name: exactly(
      '(кол ?во|количество)( шт| товара)?',
      '(lineitem |item )?(quantity|qty)',
      'саны',
      '(ال)?كمية',
    ),
  },
  goods: {
    name: exactly(
      'товары?|номенклатура|наименование товара|артикул',
      '(line ?item|item|product)( name)?|sku',
      'тауар',
      '(ال)?(منتج|صنف)',
    ),
  },
  needs: {
    name: named(
      'требовани[ея]|навыки?|^теги$|особенности|(тип|вид) (тс|авто|машины|кузова|транспорта)|температур\\S+|^(условия|режим) перевозки$|^(нуж(ен|на|но)|требуется)',
      'needs?|skills?|requires?|requirements?|(vehicle|truck|body) type|temperature',
      'талап(тар)?|көлік түрі',
      '(ال)?متطلبات|نوع المركبة',
    ),
  },
  priority: {
    name: named(
      'приоритет|срочность|важность|^срочн\\S+$',
      'priority|urgency|^urgent$',
      'басымды[қғ]ы?',
      '(ال)?اولوية',
    ),
  },
  vehicle: {
    name: exactly(
      '(номер )?(машин[аы]|авто(мобил[ья])?|тс)|водитель|курьер|экспедитор|гос ?номер',
      '(dgis )?vehicle( id)?|driver|courier|van|truck',
      'көлік|жүргізуші',
      '(ال)?(مركبة|سيارة|سائق|مندوب)',
    ),
  },
  order: {
    name: exactly(
      '((no?|номер|id|код) )?(заказа?( клиента| покупателя)?|заявк[аи]|накладн(ая|ой)|документа?|реализаци[яи]|отправления|задания|сделки)( no| номер| id)?',
      '(order|invoice|shipment)( ?(id|no|number|ref|name))?',
      'тапсырыс( (нөмірі|no))?',
      '(رقم )?(ال)?طلب',
    ),
  },
  /** Of the orders, or only of the rows. */
  number: { name: exactly('номер|no п ?п', 'id|no?|number|ref(erence)?', 'нөмірі?', '(ال)?رقم') },
} satisfies Record<string, RoleNames>;

/** A yes under one of them leaves an order out. */
export const CLOSING_ROLES = ['cancelled', 'delivered', 'collected'] as const;

export const FLEET_ROLES = {
  date: {
    name: exactly('дата( (смены|рейса|выезда))?|день', '(shift )?date|day', 'күні?', '(ال)?(تاريخ|يوم)'),
  },
  off: {
    name: exactly(
      'пометка удаления|(в )?(ремонте?|архиве?)|выходной',
      'deleted|archived|out of service',
      'жөндеуде',
      'في الصيانة',
    ),
  },
  returns: { name: named('возврат|возвращ\\S+', 'returns?|round trip', 'қайту', '(ال)?عودة') },
  reload: {
    name: named(
      '(до|пере)(за)?грузк[аи]|повторная загрузка|^(время )?(за|по)грузк[аи]( мин)?$',
      'reload(ing)?',
      'қайта тиеу',
      'اعادة التحميل',
    ),
  },
  breakMinutes: {
    name: named(
      '(обед|перерыв) мин(ут)?|длительность (обеда|перерыва)',
      '(break|lunch) (min(ute)?s?|duration)',
      'үзіліс мин',
      'مدة الاستراحة',
    ),
  },
  break: { name: named('обеда?|перерыва?', 'break|lunch', 'үзіліс|түскі ас', '(ال)?استراحة') },
  maxHours: {
    name: named(
      'макс\\S* (часов|время|смена|длительность|продолжительность)|(длительность|продолжительность) смены|час(ов|ы)|смена ч',
      'max(imum)? (duration|shift)|shift length|hours',
      'ең көп сағат',
      'اقصى (مدة|ساعات)',
    ),
  },
  volume: { name: named(...VOLUME), unless: anyOf('двигателя|бака|engine|tank|fuel') },
  capacity: {
    name: named(
      `грузопод\\S+|г ?п|вместимость|загрузка|паллет\\S*|${WEIGHT[0]}`,
      `capacity|payload|load|pallets|${WEIGHT[1]}`,
      'жүк ?көтер\\S+|сыйымдылы\\S+',
      `(ال)?(حمولة|سعة)|${WEIGHT[3]}`,
    ),
    unless: anyOf(
      'полная|снаряженная|собственн\\S+|разрешенная|(масса|вес) (авто\\S*|тс|машины)|бака|gross|gvw|curb|kerb|empty|tank|fuel|battery',
    ),
  },
  shiftStart: { name: named(`${START[0]}|выезда?`, `${START[1]}|departure`, START[2], START[3]) },
  shiftEnd: { name: named(`${END[0]}|возвра(та?|щени[ея])`, `${END[1]}|finish|return`, END[2], END[3]) },
  shift: {
    name: named(
      'смена|график|(время|часы|режим) работы|рабоч(ее время|ие часы)|^время$',
      'shifts?|hours|schedule|time window',
      'ауысымы?|жұмыс уақыты',
      '(ال)?(وردية|دوام)|ساعات العمل',
    ),
  },
  end: {
    name: named(
      'финиша?|конец|окончания|возврата?|возвращени[ея]|куда|конечн\\S+',
      'end|finish|return',
      'мәре',
      '(ال)?(نهاية|عودة)',
    ),
  },
  start: {
    name: named(
      'старта?|начал[оа]|начальн\\S+|выезда?|склада?|депо|база|гаража?|стоянка|откуда|адрес',
      'start|depot|warehouse|base|garage|address',
      'қойма|мекенжайы?',
      '(ال)?(مستودع|بداية|انطلاق|عنوان)',
    ),
    unless: anyOf('проживания|регистрации|прописки|эл|e ?mail'),
  },
  skills: {
    name: named(
      'навыки|теги|особенности|возможности|оборудование|оснащение|опции|свойства|тип|кузова?|температур\\S+',
      'skills?|features|equipment|tags|type|body',
      'түрі|жабдық',
      '(ال)?(نوع|مهارات|تجهيزات)',
    ),
    unless: anyOf('топлива|оплаты|двигателя|длина|ширина|высота|fuel|pay|engine'),
  },
  count: {
    name: exactly('(кол ?во|количество|число)( машин| тс| шт)?', 'count|quantity|qty', 'саны', '(ال)?عدد'),
  },
  status: {
    name: named(
      `${STATUS[0]}|доступ\\S+|работает|на линии|актив\\S+`,
      `${STATUS[1]}|available|active`,
      STATUS[2],
      `${STATUS[3]}|متاحة?`,
    ),
  },
  name: {
    name: exactly(
      'машина|авто(мобиль)?|тс|транспорт(ное средство)?|название|наименование',
      'vehicle( (id|name))?|van|truck|car|name|id',
      'көлік( атауы)?|атауы',
      '(رقم |اسم )?(ال)?(مركبة|سيارة|شاحنة|اسم)',
    ),
  },
  plate: {
    name: named(
      'гос ?(номер|no)|^(гос |рег |no )?(номер|машины)( (машины|тс|авто))?$',
      'plate|registration',
      'нөмірі',
      '(ال)?لوحة',
    ),
  },
  driver: {
    name: exactly(
      '(фио )?(водител[ья]|курьера?)|экспедитор|фио|имя',
      '(driver|courier)( name)?',
      'жүргізуші(нің аты( жөні)?)?',
      '(اسم )?(ال)?(سائق|مندوب)',
    ),
  },
  model: { name: named('марка|модель', 'make|model', 'маркасы', '(ال)?(طراز|موديل)') },
} satisfies Record<string, RoleNames>;

export type Part = keyof typeof ADDRESS_PARTS;
export type OrderRole = keyof typeof ORDER_ROLES;
export type FleetRole = keyof typeof FLEET_ROLES;

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[];

/** The roles that a heading may name, in the table's order. A unit or a remark may follow a comma or a bracket. */
export function rolesOf<Role extends string>(table: Record<Role, RoleNames>, heading: string): Role[] {
  const bare = wordsOf(heading.replace(/[(,].*/s, '')) || (heading.trim() === '#' ? 'no' : '');
  return keysOf(table).filter((role) => {
    const { name, unless } = table[role];
    return [bare, wordsOf(heading)].some((words) => name.test(words)) && !unless?.test(bare);
  });
}

/** Which end of a window a heading such as `Забрать до` names. */
export function endOf(heading: string): 'earliest' | 'latest' | undefined {
  if (named(...END).test(wordsOf(heading))) return 'latest';
  return named(...START).test(wordsOf(heading)) ? 'earliest' : undefined;
}

export const isRemark = (heading: string): boolean =>
  named(
    'коммент\\S*|примечани[ея]|информация|заметк[аи]',
    'comments?|notes?|remarks?|instructions',
    'ескерт\\S+',
    '(ال)?ملاحظات',
  ).test(wordsOf(heading));

/** A window's cell under such a heading need have no hours. */
export const mayBeOnlyADate = (heading: string): boolean => /дата|date|күн|تاريخ|موعد/i.test(heading);

/** A date under such a heading is not the day of the delivery. */
export const isOfThePast = (heading: string): boolean => PAST.test(wordsOf(heading));
