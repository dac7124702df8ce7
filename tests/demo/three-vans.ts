const inTown = (address: string): string => `Тестоград, ${address}`;

/** Tomorrow's deliveries in the sandbox, with one order too heavy and one address that could be two. */
export const THREE_VANS = {
  start: 'Тестоград, Галерея',
  end: 'Тестоград, Галерея',
  departure_time: 'tomorrow 09:00',
  vehicles: 3,
  balance: true,
  capacity: 400,
  stay_minutes: 10,
  stops: [
    { place: inTown('Антракт'), load: 20 },
    { place: inTown('Лесная улица, 14'), load: 35 },
    { place: inTown('Заречная улица, 12'), load: 60 },
    { place: inTown('Лесная улица, 26'), load: 45 },
    { place: inTown('микрорайон Самал-2, 58'), load: 80, earliest: '10:00' },
    { place: inTown('Выставочная улица, 50'), load: 120 },
    { place: inTown('Речная набережная, 25'), load: 15 },
    { place: inTown('Советская улица, 10'), load: 25 },
    { place: inTown('Пушкинская улица, 19'), load: 40 },
    { place: inTown('улица Ленина, 5'), load: 90 },
    { place: inTown('Речная набережная, 8'), load: 30 },
    { place: inTown('улица Гагарина, 8'), load: 55 },
    { place: inTown('проспект Мира, 5'), load: 70 },
    { place: inTown('Доктор Пилюлькин'), load: 10 },
    { place: inTown('улица Гагарина, 21'), load: 25, earliest: '10:00' },
    { place: inTown('улица Гагарина, 26'), load: 65 },
    { place: inTown('Вокзальная улица, 26'), load: 50 },
    { place: inTown('улица Пушкина, 27'), load: 35 },
    { place: inTown('Садовая улица, 20'), load: 650 },
    { place: inTown('Ленина 9'), load: 20 },
  ],
};
