// A made-up street and ten made-up cafés, with every field that 2GIS would send for what we ask.

export const TOWN = 'Тестоград';
export const STREET = 'Садовая улица';

const AREAS = [
  { id: '1', name: 'Россия', type: 'country' },
  { id: '5349042514588558', name: 'Тестовская область', type: 'region' },
  { id: '5348647327760881', name: TOWN, type: 'city', is_default: true },
  { id: '5348660212740007', name: 'Центральный район', type: 'district' },
];
const CAFES = 'Самовар,Пышка,Зерно,У реки,Берёзка,Старый мост,Маяк,Тёплый дом,Сушка,Фонарь'.split(',');
const DAY = { working_hours: [{ from: '09:00', to: '22:00' }] };
const WEEK = { Mon: DAY, Tue: DAY, Wed: DAY, Thu: DAY, Fri: DAY, Sat: DAY, Sun: DAY };

export const addressAt = (house: number): string => `${TOWN}, ${STREET}, ${house}`;

export function building(house: number) {
  const name = `${STREET}, ${house}`;
  return {
    id: String(5348660212740620 + house * 7919),
    type: 'building',
    name,
    address_name: name,
    full_name: addressAt(house),
    full_address_name: addressAt(house),
    purpose_name: 'Жилой дом',
    point: { lat: (57_301_234 + house * 137) / 1e6, lon: (40_205_678 + house * 173) / 1e6 },
    adm_div: AREAS,
    timezone_offset: 180,
    search_attributes: { dgis_address_details: { precision: 'exact' } },
  };
}

export const TEN_CAFES = CAFES.map((name, index) => {
  const { address_name, full_address_name, point, adm_div, timezone_offset } = building(index * 3 + 10);
  return {
    id: `70000001${String(64_680_309 + index * 1_143_577).padStart(9, '0')}`,
    type: 'branch',
    name: `${name}, кафе`,
    ...{ address_name, full_address_name, point, adm_div, timezone_offset },
    rubrics: [{ id: '161', kind: 'primary', name: 'Кафе' }],
    reviews: { general_rating: (40 + index) / 10, general_review_count: 74 + index * 31 },
    schedule: WEEK,
  };
});
