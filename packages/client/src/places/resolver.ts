import type { PlaceReading, Point } from '@mcp-2gis/geo';
import { judge, readText } from '@mcp-2gis/match';
import { type Attempt, attempt, type Words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import type { Locale } from '../inputs/locale.ts';
import type { WarningCode } from '../results/warning-codes.ts';
import { Catalog, type PlacesContext } from './catalog.ts';
import type { Item, Source } from './item.ts';
import { type Located, locatePoint, locateRef, locateText } from './located.ts';
import { recheckOutlyingPoints } from './outlying-points.ts';
import { refFinder } from './ref-lookup.ts';
import { placeUnreadable } from './refusals.ts';
import type { Detail } from './replies.ts';
import { requireAll, requireFirst } from './rows.ts';
import { addressesAround, pointSurveyor, type Surroundings, surroundingsOf } from './surroundings.ts';
import { isKeyRefusal, type Judgement, judgeItems, lookUpText, type TextLookup } from './text-lookup.ts';
import { type PendingPlace, settleTogether } from './together.ts';

/** The arguments that every tool with a place shares. */
export interface PlaceOptions {
  city?: string;
  trust_coordinates?: boolean;
  locale?: Locale;
}

/** What a tool knows of one place, beyond its text. */
interface Hints {
  /** Places that choose the town for one that names none. */
  beside?: Located[];
  /** The catalogue to try first. By default the text decides. */
  source?: Source;
  /** In place of the call's `city`. */
  city?: string;
  /** Where to look first. */
  near?: Point;
  /** For coordinates: a radius that the tool looks at anyway. An address there saves the check for a swap. */
  radius?: number;
}

/** A place that was resolved alone. */
type Row = Attempt<Located> & {
  /** For an address or a name, everything that 2GIS offered. */
  lookup?: TextLookup;
  /** They belong to this row, so the tool says where they go. */
  warnings: { code: WarningCode; message: Words }[];
};

/** The one way from what a caller wrote to what 2GIS has. One is made for each call. */
export class PlaceResolver {
  private readonly catalog: Catalog;
  private readonly findRef: (id: string) => Promise<Item | undefined>;
  private readonly checksCoordinates: boolean;

  constructor(
    private readonly context: PlacesContext,
    private readonly options: PlaceOptions,
    private readonly details: readonly Detail[] = [],
  ) {
    this.catalog = new Catalog(context.api, options.locale, details);
    this.findRef = refFinder(this.catalog);
    this.checksCoordinates = context.checkCoordinates && !options.trust_coordinates;
    if (options.locale && !options.locale.search) {
      context.warn(
        'locale_not_applied',
        "Names and addresses are in the local language: for them `locale` needs the place's country, as in en_RU.",
      );
    }
  }

  /** False while every request has failed, and before the first. */
  get hasAnswers(): boolean {
    return this.catalog.hasAnswered;
  }

  /**
   * The places of one trip, in order. They may choose each other's town and expose each other's swapped
   * coordinates. The lookups run side by side, and one that fails loses no other.
   */
  async together(readings: readonly PlaceReading[]): Promise<Attempt<Located>[]> {
    const { catalog, context } = this;
    const texts = new Set(readings.flatMap((reading) => (reading.kind === 'text' ? [reading.text] : [])));
    context.requireUnits(
      'geocoder',
      texts.size,
      (max) => `Pass at most ${max} addresses or names in one call.`,
    );
    const survey = pointSurveyor(catalog, readings.filter(({ kind }) => kind === 'coordinates').length);
    let done = 0;
    // The tool's own request is one more step.
    const report = (): void => context.progress(++done, readings.length + 1);
    const pending = await Promise.all(
      readings.map((reading) => this.lookUp(context, reading, {}, survey).finally(report)),
    );
    const rows = await settleTogether(context, catalog, pending);
    const items = rows.flatMap((row) => (row.ok && row.value.item) || []);
    const withHours = this.details.some(({ fields }) => fields.includes('items.schedule'));
    context.onFetched?.({ kind: 'places', items, withHours });
    return this.checksCoordinates ? recheckOutlyingPoints(context, catalog, rows) : rows;
  }

  /** As `together`, for places that the call cannot do without. `[from, to]` gives a pair. */
  all<const T extends readonly PlaceReading[]>(readings: T): Promise<{ -readonly [K in keyof T]: Located }>;
  async all(readings: readonly PlaceReading[]): Promise<Located[]> {
    return requireAll(await this.together(readings));
  }

  async one(reading: PlaceReading): Promise<Located> {
    return requireFirst(await this.together([reading]));
  }

  /** One row of a table, on which no other row has any bearing. Refs that are asked for at once share a request. */
  async alone(reading: PlaceReading, hints: Hints = {}): Promise<Row> {
    const warnings: Row['warnings'] = [];
    const context: CallContext = {
      ...this.context,
      warn: (code, message) => warnings.push({ code, message }),
    };
    const pending = await this.lookUp(context, reading, hints, (point) => this.surroundings(point));
    if ('row' in pending) return { warnings, ...pending.row };
    const anchors = hints.beside?.map((value): PendingPlace => ({ row: { ok: true, value } }));
    const [settled] = anchors ? await settleTogether(context, this.catalog, [pending, ...anchors]) : [];
    return {
      lookup: pending.lookup,
      warnings,
      ...(settled ?? locateText(context, pending.text, pending.lookup)),
    };
  }

  /** `city` as a place of its own. */
  async town(name: string): Promise<Located> {
    const towns = await attempt(this.catalog.towns(name));
    if (!towns.ok && !isKeyRefusal(towns.failure)) throw towns.failure;
    // A region is no town, and a key may have Places alone.
    const lookup =
      towns.ok && towns.value.length > 0
        ? await judgeItems(this.catalog, readText(name), towns.value)
        : await lookUpText(this.catalog, name);
    return requireFirst([locateText(this.context, name, lookup)]);
  }

  /** Everything that 2GIS offers for an address or a name, judged, with none of it chosen. */
  matches(text: string, { source, city = this.options.city, near }: Hints): Promise<TextLookup> {
    return lookUpText(this.catalog, text, { source, city, near });
  }

  /** As `matches`, for a name within `radius` metres of a point. */
  async matchesAround(name: string, center: Point, radius: number): Promise<Judgement[]> {
    const asked = readText(name);
    const items = await this.catalog.searchAround(name, center, radius);
    return items.map((item) => judge(asked, item, { isAtPlace: true }));
  }

  /** What lies within `radius` metres of a point. */
  around(point: Point, radius: number): Promise<Surroundings> {
    return addressesAround(this.catalog, point, radius);
  }

  /** What lies around a point or, unless the caller trusts it, around its mirror. */
  surroundings(point: Point): Promise<Surroundings> {
    return (this.checksCoordinates ? surroundingsOf : addressesAround)(this.catalog, point);
  }

  private async lookUp(
    context: CallContext,
    reading: PlaceReading,
    hints: Hints,
    survey: (point: Point) => Promise<Surroundings>,
  ): Promise<PendingPlace> {
    switch (reading.kind) {
      case 'unreadable':
        return {
          row: { ok: false, failure: placeUnreadable(reading.text, reading.reason, reading.suggestion) },
        };
      case 'ref':
        return { row: locateRef(context, reading, await attempt(this.findRef(reading.id))) };
      case 'coordinates': {
        const { point, note } = reading;
        if (note) context.warn('coordinates_reading', note);
        const close =
          hints.radius === undefined ? undefined : await attempt(this.around(point, hints.radius));
        if (close && !close.ok) return { row: close };
        if (close?.value.hasAddress) return { row: locatePoint(context, point, close) };
        return {
          row: locatePoint(context, point, this.checksCoordinates ? await attempt(survey(point)) : undefined),
        };
      }
      case 'text': {
        const lookup = await attempt(this.matches(reading.text, { near: reading.near, ...hints }));
        return lookup.ok ? { text: reading.text, lookup: lookup.value } : { row: lookup };
      }
    }
  }
}
