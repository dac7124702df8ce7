import type { Point } from '../geometry.ts';
import { townNear } from '../world/clock.ts';

export type Turn = `${'' | 'slightly_' | 'sharply_' | 'uturn_'}${'left' | 'right'}` | 'straight';

export interface Phrases {
  turns: Record<Turn, string>;
  onto: string;
  ahead: string;
  arrived: string;
  units: { metres: string; kilometres: string; minutes: string; hours: string };
  algorithms: Record<'jam' | 'statistics' | 'shortest', string>;
  transit: { onFoot: string; bus: string; towards: string };
}

const PHRASES: Record<'ru' | 'en', Phrases> = {
  ru: {
    turns: {
      straight: 'Прямо',
      left: 'Поворот налево',
      right: 'Поворот направо',
      slightly_left: 'Плавный поворот налево',
      slightly_right: 'Плавный поворот направо',
      sharply_left: 'Резкий поворот налево',
      sharply_right: 'Резкий поворот направо',
      uturn_left: 'Разворот',
      uturn_right: 'Разворот',
    },
    onto: 'на',
    ahead: 'прямо',
    arrived: 'Вы на месте!',
    units: { metres: 'м', kilometres: 'км', minutes: 'мин', hours: 'ч' },
    algorithms: { jam: 'с учётом пробок', statistics: 'без учёта пробок', shortest: 'кратчайший' },
    transit: { onFoot: 'пешком', bus: 'автобус', towards: 'в сторону станции' },
  },
  en: {
    turns: {
      straight: 'Straight',
      left: 'Left turn',
      right: 'Right turn',
      slightly_left: 'Slight left turn',
      slightly_right: 'Slight right turn',
      sharply_left: 'Sharp left turn',
      sharply_right: 'Sharp right turn',
      uturn_left: 'U-turn',
      uturn_right: 'U-turn',
    },
    onto: 'onto',
    ahead: 'straight',
    arrived: 'You have arrived!',
    units: { metres: 'm', kilometres: 'km', minutes: 'min', hours: 'h' },
    algorithms: { jam: 'with traffic jams', statistics: 'without traffic jams', shortest: 'shortest' },
    transit: { onFoot: 'on foot', bus: 'bus', towards: 'towards' },
  },
};

export function phrasesFor(locale: string | undefined, start: Point): Phrases {
  return (locale ?? townNear(start).language) === 'ru' ? PHRASES.ru : PHRASES.en;
}

export function shownDistance(metres: number, { units }: Phrases): { unit: string; value: string } {
  return metres < 995
    ? { unit: units.metres, value: String(Math.round(metres / 10) * 10) }
    : { unit: units.kilometres, value: String(Math.round(metres / 100) / 10) };
}

export function shownDuration(seconds: number, { units }: Phrases): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  const hours = minutes < 60 ? '' : `${Math.floor(minutes / 60)} ${units.hours} `;
  return `${hours}${minutes % 60} ${units.minutes}`;
}
