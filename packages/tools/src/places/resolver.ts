import { type PlaceReading, readAddress } from '@mcp-2gis/geo';
import { type Attempt, attempt } from '@mcp-2gis/runtime/failures';
import type { Locale } from '../inputs/locale.ts';
import { Catalog, type PlacesContext } from './catalog.ts';
import { townOf } from './item.ts';
import { type Located, locatePoint, locateRef, locateText } from './located.ts';
import { type Anchor, besideAnchors, settleNamesakes } from './namesakes.ts';
import { describe } from './place.ts';
import { refFinder } from './ref-lookup.ts';
import { placeUnreadable } from './refusals.ts';
import { requireAll, requireFirst } from './rows.ts';
import { recheckStrayPoints } from './stray-points.ts';
import { pointSurveyor } from './surroundings.ts';
import { isKeyRefusal, judgeItems, lookUpText, type TextLookup } from './text-lookup.ts';

/** The arguments that every tool with a place shares. */
export interface PlaceOptions {
  city?: string;
  trust_coordinates?: boolean;
  locale?: Locale;
}

/** A place after its own lookup, before the call's other places have had their say. */
type Draft = { row: Attempt<Located> } | { text: string; lookup: TextLookup };

/** The one way from what a caller wrote to a position. One is made for each call. */
export class PlaceResolver {
  readonly catalog: Catalog;
  readonly checksCoordinates: boolean;

  constructor(
    private readonly context: PlacesContext,
    private readonly options: PlaceOptions,
    detailFields?: readonly string[],
  ) {
    this.catalog = new Catalog(context.api, options.locale, detailFields);
    this.checksCoordinates = context.checkCoordinates && !options.trust_coordinates;
    if (options.locale && !options.locale.search) {
      context.warn(
        'locale_not_applied',
        "Names and addresses are in the local language: for them `locale` needs the place's country, as in en_RU.",
      );
    }
  }

  /** One row for each reading, in order. The lookups run side by side, and one that fails loses no other. */
  async each(readings: readonly PlaceReading[]): Promise<Attempt<Located>[]> {
    const drafts = await this.draft(readings);
    const firm = drafts.flatMap((draft) => anchorOf(draft, true) ?? []);
    const anchors = firm.length > 0 ? firm : drafts.flatMap((draft) => anchorOf(draft, false) ?? []);
    const rows = await Promise.all(
      drafts.map((draft) =>
        'row' in draft ? draft.row : this.settle(draft.text, draft.lookup, anchors, firm),
      ),
    );
    return this.checksCoordinates ? recheckStrayPoints(this.context, this.catalog, rows) : rows;
  }

  /** For places that the call cannot do without. */
  async all(readings: readonly PlaceReading[]): Promise<Located[]> {
    return requireAll(await this.each(readings));
  }

  async one(reading: PlaceReading): Promise<Located> {
    return requireFirst(await this.each([reading]));
  }

  /** `city` as a place of its own. */
  async town(name: string): Promise<Located> {
    const towns = await attempt(this.catalog.towns(name));
    if (!towns.ok && !isKeyRefusal(towns.failure)) throw towns.failure;
    // A region is no town, and a key may have Places alone.
    const lookup =
      towns.ok && towns.value.length > 0
        ? await judgeItems(this.catalog, readAddress(name), towns.value)
        : await lookUpText(this.catalog, name);
    return requireFirst([locateText(this.context, name, lookup)]);
  }

  private draft(readings: readonly PlaceReading[]): Promise<Draft[]> {
    const { catalog, context } = this;
    const texts = new Set(readings.flatMap((reading) => (reading.kind === 'text' ? [reading.text] : [])));
    context.requireUnits(
      'geocoder',
      texts.size,
      (max) => `Pass at most ${max} addresses or names in one call.`,
    );
    const findRef = refFinder(
      catalog,
      readings.flatMap((reading) => (reading.kind === 'ref' ? [reading.id] : [])),
    );
    const survey = pointSurveyor(catalog, readings.filter(({ kind }) => kind === 'coordinates').length);

    const draftOf = async (reading: PlaceReading): Promise<Draft> => {
      switch (reading.kind) {
        case 'unreadable':
          return {
            row: { ok: false, failure: placeUnreadable(reading.text, reading.reason, reading.suggestion) },
          };
        case 'ref':
          return { row: locateRef(context, reading, await attempt(findRef(reading.id))) };
        case 'coordinates': {
          if (reading.note) context.warn('coordinates_reading', reading.note);
          const found = this.checksCoordinates ? await attempt(survey(reading.point)) : undefined;
          return { row: locatePoint(context, reading.point, found) };
        }
        case 'text': {
          const lookup = await attempt(lookUpText(catalog, reading.text, { city: this.options.city }));
          return lookup.ok ? { text: reading.text, lookup: lookup.value } : { row: lookup };
        }
      }
    };
    let done = 0;
    // The tool's own request is one more step.
    const report = (): void => context.progress(++done, readings.length + 1);
    return Promise.all(readings.map((reading) => draftOf(reading).finally(report)));
  }

  private async settle(
    text: string,
    own: TextLookup,
    anchors: Anchor[],
    firm: Anchor[],
  ): Promise<Attempt<Located>> {
    // A place that stands alone is checked only against places that are sure of their own town.
    const against = own.contenders.length > 1 ? anchors : firm;
    const lookup = against.length > 0 ? await settleNamesakes(this.catalog, text, own, against) : own;
    const row = locateText(this.context, text, lookup);
    const isTownOpen = !lookup.settledBy && !lookup.contenders[0]?.isTownNamed;
    if (row.ok && isTownOpen && firm.length > 0 && besideAnchors(lookup.contenders, firm).length === 0) {
      this.context.warn(
        'other_town',
        `"${text}" names no town and was found only away from the call's other places: ${describe(row.value.place)}.`,
      );
    }
    return row;
  }
}

/** With `isFirm`, only a place whose town the caller chose. */
function anchorOf(draft: Draft, isFirm: boolean): Anchor | undefined {
  if ('row' in draft) return draft.row.ok ? draft.row.value : undefined;
  const [only, rival] = draft.lookup.contenders;
  if (!only?.item.point || rival) return undefined;
  if (isFirm && !only.isTownNamed && !draft.lookup.settledBy) return undefined;
  return { point: only.item.point, town: townOf(only.item) };
}
