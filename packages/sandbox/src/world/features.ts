import { hashOf } from './ids.ts';
import type { Business } from './types.ts';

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

/** About half of the businesses of a kind lack its last feature. Some kinds have none. */
export function featuresOf({ id, rubric, town }: Business): { tag: string; name: string }[] {
  const features = BY_RUBRIC[rubric.alias] ?? [];
  return features
    .slice(0, features.length - (hashOf(id) % 2))
    .map(([tag, russian, english]) => ({ tag, name: town.language === 'ru' ? russian : english }));
}
