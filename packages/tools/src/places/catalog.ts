import type { Point } from '@mcp-2gis/geo';
import type { ToolContext } from '../context.ts';
import type { Locale } from '../inputs/locale.ts';
import { type Item, isArea, isTownType } from './item.ts';

export type PlacesContext = ToolContext<'geocode' | 'searchPlaces' | 'getPlacesById'>;

export type Source = 'geocoder' | 'places';

export const PLACE_FIELDS = [
  'items.point',
  'items.adm_div',
  'items.full_address_name',
  'items.timezone_offset',
];
const ADDRESS_FIELDS = [...PLACE_FIELDS, 'items.search_attributes.dgis_address_details'];
const BUSINESS_FIELDS = [...PLACE_FIELDS, 'items.rubrics'];

/** The most that a demo key gives. Always asked in full, so that the best match never depends on a limit. */
export const PAGE_SIZE = 10;

export const lonLat = ({ lat, lon }: Point): string => `${lon},${lat}`;

/** The catalogue requests of one call. Each distinct one is sent once, and nothing outlives the call. */
export class Catalog {
  private readonly replies = new Map<string, Promise<Item[]>>();
  private readonly locale: Locale['search'];

  constructor(
    private readonly api: PlacesContext['api'],
    locale: Locale | undefined,
    /** Fields that the tool wants of a lookup by id, beyond what judging a match needs. */
    private readonly detailFields: readonly string[] = [],
  ) {
    this.locale = locale?.search;
  }

  search(source: Source, q: string): Promise<Item[]> {
    const fields = source === 'geocoder' ? ADDRESS_FIELDS : BUSINESS_FIELDS;
    const query = { q, locale: this.locale, page_size: PAGE_SIZE, fields };
    return this.once(`${source} ${q}`, () =>
      source === 'geocoder' ? this.api.geocode({ query }) : this.api.searchPlaces({ query }),
    );
  }

  searchAround(q: string, center: Point, radius: number): Promise<Item[]> {
    const point = lonLat(center);
    return this.once(`around ${point} ${radius} ${q}`, () =>
      this.api.searchPlaces({
        query: { q, point, radius, locale: this.locale, page_size: PAGE_SIZE, fields: BUSINESS_FIELDS },
      }),
    );
  }

  streets(q: string): Promise<Item[]> {
    return this.once(`streets ${q}`, () =>
      this.api.geocode({
        query: { q, type: ['street'], fields: PLACE_FIELDS, locale: this.locale, page_size: PAGE_SIZE },
      }),
    );
  }

  async towns(q: string): Promise<Item[]> {
    const items = await this.once(`towns ${q}`, () =>
      this.api.geocode({
        query: {
          q,
          type: ['adm_div.city', 'adm_div.settlement'],
          fields: PLACE_FIELDS,
          locale: this.locale,
          page_size: PAGE_SIZE,
        },
      }),
    );
    return items.filter((item) => isArea(item) && isTownType(item.subtype));
  }

  /** Buildings, streets and enclosing areas, mixed. */
  at(point: Point, radius: number): Promise<Item[]> {
    return this.once(`at ${lonLat(point)} ${radius}`, () =>
      this.api.geocode({
        query: {
          lon: point.lon,
          lat: point.lat,
          radius,
          // Whether buildings come nearest first by themselves is not documented.
          sort: 'distance',
          location: lonLat(point),
          fields: PLACE_FIELDS,
          locale: this.locale,
          page_size: PAGE_SIZE,
        },
      }),
    );
  }

  byIds(id: string[]): Promise<Item[]> {
    return this.once(`ids ${id}`, () =>
      this.api.getPlacesById({
        query: { id, fields: [...BUSINESS_FIELDS, ...this.detailFields], locale: this.locale },
      }),
    );
  }

  private once(
    key: string,
    request: () => Promise<{ result: { items: Item[] } } | undefined>,
  ): Promise<Item[]> {
    const items = this.replies.get(key) ?? request().then((reply) => reply?.result.items ?? []);
    this.replies.set(key, items);
    return items;
  }
}
