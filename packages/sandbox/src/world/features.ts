import { hashOf, idOf } from './ids.ts';
import type { Business, Town } from './types.ts';

// tag, Russian name, English name
type Feature = readonly [string, string, string];

const CARDS: Feature = ['general_payment_type_card', 'Оплата картой', 'Card payment'];
const WIFI: Feature = ['wifi', 'Wi-Fi', 'Wi-Fi'];
const DELIVERY: Feature = ['delivery', 'Доставка', 'Delivery'];

const BY_RUBRIC: Record<string, Feature[]> = {
  coffee: [['food_service_coffee_to_go', 'Кофе с собой', 'Coffee to go'], CARDS, WIFI],
  restaurant: [['food_service_business_lunch', 'Бизнес-ланч', 'Business lunch'], CARDS, DELIVERY],
  pharmacy: [CARDS, DELIVERY],
  grocery: [CARDS, DELIVERY],
  hotel: [CARDS, WIFI],
  fuel: [['fuel_diesel', 'Дизель', 'Diesel'], CARDS, ['car_wash', 'Автомойка', 'Car wash']],
};

/** Tags vary by region. */
const tagIn = ({ language }: Town, tag: string): string => (language === 'ru' ? tag : `gulf_${tag}`);

/** About half of the businesses of a kind lack its last feature. Some kinds have none. */
export function featuresOf({ id, rubric, town }: Business): { tag: string; name: string }[] {
  const features = BY_RUBRIC[rubric.alias] ?? [];
  return features.slice(0, features.length - (hashOf(id) % 2)).map(([tag, russian, english]) => ({
    tag: tagIn(town, tag),
    name: town.language === 'ru' ? russian : english,
  }));
}

/** Cafés and restaurants have one, but for the few that nobody has rated. */
export function billOf({
  id,
  rubric,
  town,
  reviews,
}: Business): { tag: string; label: string; amount: number; name: string } | undefined {
  if (!reviews || !['coffee', 'restaurant'].includes(rubric.alias)) return undefined;
  const steps = 1 + (hashOf(`bill ${id}`) % 10);
  const tag = tagIn(town, 'food_service_avg_price');
  return town.language === 'ru'
    ? { tag, label: 'Средний чек', amount: steps * 250, name: `Чек ${steps * 250} ₽` }
    : { tag, label: 'Average bill', amount: steps * 15, name: `Average bill ${steps * 15} AED` };
}

interface Owner {
  id: string;
  name: string;
}

/** Supermarkets are franchises: each is a company of its own, under one brand. */
export const brandOf = ({ title, rubric }: Business): Owner | undefined =>
  rubric.alias === 'grocery' ? { id: idOf('brand', title), name: title } : undefined;

/** An organisation has another id in each region. */
export function orgOf(business: Business): Owner {
  const { id, name, town } = business;
  return { id: idOf('org', town.region, brandOf(business) ? id : name), name };
}
