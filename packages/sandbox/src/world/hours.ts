import type { RubricKey } from './rubrics.ts';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;

export type Day = (typeof DAYS)[number];

/** Local `HH:MM`. One that ends no later than it starts ends on the next day. */
export interface Interval {
  from: string;
  to: string;
}

export interface Hours {
  /** A missing day is a day off. */
  week: Partial<Record<Day, Interval[]>>;
  roundTheClock?: true;
  /** By date; each replaces its day of the week. */
  special?: Record<string, Interval[]>;
  temporarilyClosed?: true;
}

/** From text like `09:00-13:00 14:00-18:00`. */
export function intervals(text: string): Interval[] {
  return text.split(' ').map((span) => ({ from: span.slice(0, 5), to: span.slice(6) }));
}

/** The same hours every day, but for the exceptions. `null` is a day off. */
export function daily(usual: string, exceptions: Partial<Record<Day, string | null>> = {}): Hours {
  const days = DAYS.filter((day) => exceptions[day] !== null);
  return { week: Object.fromEntries(days.map((day) => [day, intervals(exceptions[day] ?? usual)])) };
}

export const ALWAYS: Hours = { ...daily('00:00-24:00'), roundTheClock: true };

/** For a business that its town's plan gives no hours of its own. */
export const USUAL_HOURS: Record<RubricKey, Hours> = {
  pharmacy: daily('08:00-22:00'),
  coffee: daily('07:30-21:00', { Sat: '09:00-21:00', Sun: '09:00-20:00' }),
  restaurant: daily('12:00-00:00', { Fri: '12:00-02:30', Sat: '12:00-02:30' }),
  clinic: daily('08:00-20:00', { Sat: '09:00-15:00', Sun: null }),
  grocery: daily('08:00-23:00'),
  mall: {
    ...daily('10:00-22:00'),
    special: { '2026-12-31': intervals('10:00-18:00'), '2027-01-01': intervals('14:00-22:00') },
  },
  expo: daily('10:00-19:00'),
  airport: ALWAYS,
  hotel: ALWAYS,
  bank: daily('09:00-13:00 14:00-18:00', { Sat: null, Sun: null }),
  atm: ALWAYS,
  museum: { ...daily('10:00-18:00', { Mon: null, Thu: '12:00-21:00' }), special: { '2027-01-01': [] } },
  fuel: ALWAYS,
  warehouse: daily('05:00-20:00'),
  school: daily('08:00-18:00', { Sat: null, Sun: null }),
  books: daily('10:00-22:00'),
  cinema: daily('10:00-01:00'),
  parking: ALWAYS,
};
