import type { GeocodeRequest, SearchPlacesRequest } from '@mcp-2gis/api';
import type { Point } from '@mcp-2gis/geo';
import type { ApiContext } from '../context.ts';
import type { Locale } from '../inputs/locale.ts';
import { OUTLINE } from './details/outline.ts';
import { type Item, isArea, isTownType, type Source } from './item.ts';
import {
  BASIC_FIELDS,
  type Detail,
  fromGeocoder,
  fromPlaces,
  type GeocoderField,
  PLACES_FIELDS,
  type PlacesField,
} from './replies.ts';

export type PlacesContext = ApiContext<'geocode' | 'searchPlaces' | 'getPlacesById'>;

/** The first items of a reply, and how many 2GIS has in all. */
export interface Page {
  items: Item[];
  total: number;
}

/** The most that a demo key gives. Always asked in full, so that the best match never depends on a limit. */
export const PAGE_SIZE = 10;

export const lonLat = ({ lat, lon }: Point): string => `${lon},${lat}`;

/** The catalogue requests of one call's resolver. Each distinct one is sent once, and nothing outlives the call. */
export class Catalog {
  /** Whether 2GIS has answered any request, if only with "nothing found". */
  hasAnswered = false;
  private readonly pages = new Map<string, Promise<Page>>();
  private readonly locale: Locale['search'];
  private readonly addressFields: GeocoderField[];
  private readonly placesFields: PlacesField[];

  constructor(
    private readonly api: PlacesContext['api'],
    locale: Locale | undefined,
    private readonly details: readonly Detail[],
  ) {
    this.locale = locale?.search;
    this.addressFields = [
      ...BASIC_FIELDS,
      'items.address',
      'items.search_attributes.dgis_address_details',
      ...details.flatMap(({ geocoderFields = [] }) => geocoderFields),
    ];
    this.placesFields = [
      ...new Set<PlacesField>([
        ...PLACES_FIELDS,
        'items.address',
        'items.rubrics',
        ...details.flatMap(({ fields }) => fields),
      ]),
    ];
  }

  /** `near` ranks the matches. Without it, 2GIS may not find an address that names no town. */
  async search(source: Source, q: string, near?: Point): Promise<Item[]> {
    const location = near && lonLat(near);
    const page =
      source === 'geocoder'
        ? this.geocode({ q, location }, this.addressFields)
        : this.places({ q, location });
    return (await page).items;
  }

  async searchAround(q: string, center: Point, radius: number): Promise<Item[]> {
    return (await this.places({ q, point: lonLat(center), radius })).items;
  }

  async streets(q: string): Promise<Item[]> {
    return (await this.geocode({ q, type: ['street'] }, BASIC_FIELDS)).items;
  }

  async towns(q: string): Promise<Item[]> {
    const fields = [...BASIC_FIELDS, ...this.details.flatMap(({ geocoderFields = [] }) => geocoderFields)];
    const { items } = await this.geocode({ q, type: ['adm_div.city', 'adm_div.settlement'] }, fields);
    return items.filter((item) => isArea(item) && isTownType(item.subtype));
  }

  /** Buildings, streets, sights and enclosing areas, mixed. */
  at(point: Point, radius: number): Promise<Page> {
    // Whether buildings come nearest first by themselves is not documented.
    return this.geocode(
      { lon: point.lon, lat: point.lat, radius, sort: 'distance', location: lonLat(point) },
      [...BASIC_FIELDS, 'items.address', ...OUTLINE.geocoderFields],
    );
  }

  async byIds(id: string[]): Promise<Item[]> {
    const { items } = await this.once(`ids ${id}`, async () => {
      const reply = await this.api.getPlacesById({
        query: { id, fields: this.placesFields, locale: this.locale },
      });
      const found = reply?.result.items.map((item) => fromPlaces(item, this.details)) ?? [];
      return { items: found, total: found.length };
    });
    return items;
  }

  private geocode(query: GeocodeRequest['query'], fields: GeocoderField[]): Promise<Page> {
    return this.once(`geocoder ${JSON.stringify(query)}`, async () => {
      const reply = await this.api.geocode({
        query: { fields, locale: this.locale, page_size: PAGE_SIZE, ...query },
      });
      return { items: reply?.result.items.map(fromGeocoder) ?? [], total: reply?.result.total ?? 0 };
    });
  }

  private places(query: SearchPlacesRequest['query']): Promise<Page> {
    return this.once(`places ${JSON.stringify(query)}`, async () => {
      const reply = await this.api.searchPlaces({
        query: { ...query, fields: this.placesFields, locale: this.locale, page_size: PAGE_SIZE },
      });
      const items = reply?.result.items.map((item) => fromPlaces(item, this.details)) ?? [];
      return { items, total: reply?.result.total ?? 0 };
    });
  }

  private once(key: string, request: () => Promise<Page>): Promise<Page> {
    const page =
      this.pages.get(key) ??
      request().then((answer) => {
        this.hasAnswered = true;
        return answer;
      });
    this.pages.set(key, page);
    return page;
  }
}
