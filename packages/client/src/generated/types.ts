// Generated from specs/ by `pnpm codegen`. Do not edit.

/** An address, a name, a 2GIS link, the `ref` of an earlier result, or coordinates. */
export type PlaceArgument = string | { lat: number; lon: number };

export interface Warning {
  code: string;
  message: string;
  /** The place that is in doubt, where nothing in that place's own fields says so. */
  coordinates?: { lat: number; lon: number };
}

/** What every result has. */
export interface Envelope {
  source: '2GIS' | 'sandbox';
  warnings?: Warning[];
}

/** One of several places that could be meant. */
export type Candidate = GeocodeAddressResult['items'][number];

export interface CallOptions {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
  /** Hears what the call spent, by service, however it ended. */
  onUnits?(units: Record<string, number>): void;
}


/** Each has the arguments and the result of the tool of its name. A failure throws a `DgisError`. */
export interface MapMethods {
  /** Check the 2GIS key. Costs: 1 unit of each service. */
  authProbe(args?: AuthProbeArguments, options?: CallOptions): Promise<AuthProbeResult>;
  /** Build a route. Costs: 1 Routing unit, or up to 3 with `arrive_by` (4 where those all arrive late), plus the lookup of each place, those of `avoid_areas` too. A truck that has `permits` or enters their zones takes 1 more for 2GIS's list, whose price is not published. */
  buildRoute(args: BuildRouteArguments, options?: CallOptions): Promise<BuildRouteResult>;
  /** Travel times between many places. Costs: 1 Matrix unit for each cell (origins times destinations), plus the lookup of each place. */
  calculateDistanceMatrix(args: CalculateDistanceMatrixArguments, options?: CallOptions): Promise<CalculateDistanceMatrixResult>;
  /** Area reachable in a time. Costs: 1 Isochrone unit. By car, 1 Matrix unit for each place of `contains` that an isochrone holds. Plus the lookup of each place. */
  calculateIsochrone(args: CalculateIsochroneArguments, options?: CallOptions): Promise<CalculateIsochroneResult>;
  /** Compare what lies around places. Costs: 1 Places unit for each place and kind. With `within_minutes`, also 1 Isochrone unit for each place. With that, `transport` or `departure_time`, at most 3 Matrix units for each place and kind. By car with `within_minutes`, 1 for each place counted instead, where a kind fits in one page: 50, or 10 on a demo key. Plus the lookup of each place. */
  compareAreas(args: CompareAreasArguments, options?: CallOptions): Promise<CompareAreasResult>;
  /** Compare transports and departures. Costs: 1 Routing unit for each transport at each time, plus the lookup of each place. Walking, bicycle and scooter take 1 each for all times. A truck may take 1 more, as in `build_route`. */
  compareRoutes(args: CompareRoutesArguments, options?: CallOptions): Promise<CompareRoutesResult>;
  /** Geocode an address. Costs: 1 Geocoder unit for an address, or 1 Places unit for a name; 1 more where a city must be checked. */
  geocodeAddress(args: GeocodeAddressArguments, options?: CallOptions): Promise<GeocodeAddressResult>;
  /** Details of a place. Costs: 1 Places unit, or 2 for a metro station whose record does not name its line, plus the lookup of an address or of coordinates. */
  getPlace(args: GetPlaceArguments, options?: CallOptions): Promise<GetPlaceResult>;
  /** Plan a trip with many stops. Costs: Up to 10 Matrix units a stop, or 15 with windows, opening hours, `finish_by` or several vehicles, plus the lookup of each place. A pick-up counts as a stop, and `any` as four, with up to 3 Places units. A small trip may take up to 100 Matrix units. See Trips. */
  planTrip(args: PlanTripArguments, options?: CallOptions): Promise<PlanTripResult>;
  /** Draw a map. Costs: 1 Static unit (2 for a picture over 700 KB, which is drawn again at half the size), 1 Routing unit for a route (a truck may take 2), 1 Isochrone unit for isochrones, 1 Places unit for a search (up to 5 on a demo key), plus the lookup of each place. A live map costs more. */
  renderStaticMap(args?: RenderStaticMapArguments, options?: CallOptions): Promise<RenderStaticMapResult>;
  /** Addresses at a point. Costs: 1 Geocoder unit; up to 2 more where no address is within the radius, plus the lookup of a `point` that is not coordinates. */
  reverseGeocode(args: ReverseGeocodeArguments, options?: CallOptions): Promise<ReverseGeocodeResult>;
  /** Search for places. Costs: 1 Places unit for a page of 50 results, or of 10 on a demo key. `open_at`, `within_minutes`, `min_rating` or an intricate area as `inside` take 50 results, and 50 more where too few are open or the radius widens. Travel times cost 1 Matrix unit for each place timed, at most 50. With `along`: 1 Routing unit, at most 2 Places units (5 on a demo key) and at most 61 Matrix units, or twice `limit` plus 1 where `limit` is over 30. `features` and `max_price` cost 1 Places unit between them, `chain` is looked up as a place, and `include` costs nothing. Plus the lookup of each place. */
  searchPlaces(args?: SearchPlacesArguments, options?: CallOptions): Promise<SearchPlacesResult>;
  /** Verify claims about places. Costs: For each claim, 1 or 2 Geocoder units for an address or coordinates, and 1 or 2 Places units for a name. */
  verifyPlaces(args: VerifyPlacesArguments, options?: CallOptions): Promise<VerifyPlacesResult>;
}


export type AuthProbeArguments = Record<string, never>;

export type AuthProbeResult = Envelope & {
  /** Each 2GIS service that the tools use. */
  services: Array<{
    /** The name under which 2GIS bills the service, such as `geocoder`. */
    service: string;
    /** `ok`, the code of the failure, or `not_checked` for a service that has no key check. */
    status: string;
    /** Why the status is not `ok`. */
    message?: string;
  }>;
};

export type BuildRouteArguments = {
  /** 2-10 places in order; 5 on foot */
  points: ReadonlyArray<PlaceArgument>;
  /** Default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'taxi' | 'scooter' | 'motorcycle' | 'truck' | 'emergency' | 'public_transport' | undefined;
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Finds when to leave, e.g. for Monday 03:40 */
  arrive_by?: string | Date | undefined;
  /** Default fastest */
  route_mode?: 'fastest' | 'shortest' | undefined;
  /** Where possible */
  avoid?: ReadonlyArray<'dirt_road' | 'toll_road' | 'ferry' | 'highway' | 'ban_car_road' | 'ban_stairway'> | undefined;
  /** Up to 10 zones or places. For a program the limit is 25 */
  avoid_areas?: ReadonlyArray<PlaceArgument> | undefined;
  /** For transport truck */
  truck?: {
    /** Tonnes */
    mass?: number | undefined;
    /** Permitted tonnes */
    max_perm_mass?: number | undefined;
    /** Tonnes */
    axle_load?: number | undefined;
    /** Metres */
    height?: number | undefined;
    /** Metres */
    width?: number | undefined;
    /** Metres */
    length?: number | undefined;
    /** On board */
    dangerous_cargo?: boolean | undefined;
    /** On board */
    explosive_cargo?: boolean | undefined;
    /** By name */
    permits?: ReadonlyArray<string> | undefined;
  } | undefined;
  /** How many extra routes */
  alternatives?: number | undefined;
  /** Add directions */
  include_steps?: boolean | undefined;
  /** Add GeoJSON; long */
  include_geometry?: boolean | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type BuildRouteResult = Envelope & {
  /** What each place resolved to, in order. */
  points: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  }>;
  /** The transport that was used. */
  transport: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode: 'live' | 'statistics' | 'timetable' | 'none';
  /** As given in the call. */
  route_mode?: string;
  /** As given in the call. */
  avoid?: Array<string>;
  /** The areas that were kept out of, zones first. */
  avoid_areas?: Array<{
    /** The zone's name, or the place in words. */
    name: string;
    /** What it resolved to, where it is no zone. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** How more ground was avoided than its own. */
    widened?: string;
  }>;
  /** As given in the call. */
  truck?: {
    /** The actual weight in tonnes. */
    mass?: number;
    /** The greatest permitted weight in tonnes. */
    max_perm_mass?: number;
    /** In tonnes. */
    axle_load?: number;
    /** In metres. */
    height?: number;
    /** In metres. */
    width?: number;
    /** In metres. */
    length?: number;
    /** Whether it carries dangerous goods. */
    dangerous_cargo?: boolean;
    /** Whether it carries explosives. */
    explosive_cargo?: boolean;
    /** The permits that 2GIS was sent, by its own names. */
    permits?: Array<string>;
  };
  /** Opens the same points on the 2GIS site, without the truck or what was avoided. */
  link: string;
  /** The best route first, then any alternatives. */
  routes: Array<{
    /** The route's length. */
    distance_meters: number;
    /** The route's travel time. */
    duration_seconds: number;
    /** By road, up to three main streets in order. Among several routes, those that set this one apart. */
    via?: Array<string>;
    /** Present where the route uses a toll road, even if 2GIS gives no price. */
    toll?: {
      /** The price. Absent where 2GIS gives none. */
      cost?: number;
      /** The currency of `cost`. */
      currency?: string;
      /** The length of the toll roads. */
      distance_meters?: number;
      /** Further charges, where the route is paid for in several currencies. */
      other_currencies?: Array<{
        /** The price. Absent where 2GIS gives none. */
        cost?: number;
        /** The currency of `cost`. */
        currency?: string;
      }>;
    };
    /** The kinds of road in `avoid`, and the names in `avoid_areas`, that the route still uses. */
    not_avoided?: Array<string>;
    /** The zones that a truck's route enters, and that its permits do not open. */
    zones_without_permit?: Array<{
      /** After the narrowest permit that opens it, since 2GIS names no zones. */
      name: string;
      /** The permits that open it. Any of them will do. */
      opened_by: Array<string>;
    }>;
    /** By public transport, how many times to change vehicles. */
    changes?: number;
    /** By public transport, the walks, waits and rides in order. */
    legs?: Array<{
      /** `walking`, `wait`, `transfer`, or the kind of vehicle. */
      mode: string;
      /** The lines that serve this leg. Any of them will do. */
      lines: Array<string>;
      /** The stop or place where the leg starts. */
      from?: string;
      /** The stop or place where the leg ends. */
      to?: string;
      /** The place between the route's ends that this leg reaches. */
      reaches?: string;
      /** The leg's time. The legs add up to the route's. */
      duration_seconds: number;
      /** The leg's length. */
      distance_meters?: number;
      /** How many stops to ride, the last included. */
      stops?: number;
      /** On the metro, which direction and exit to take. */
      hint?: string;
    }>;
    /** When to leave, in local time with its offset. */
    departure_time?: string;
    /** When the route arrives, in local time with its offset. */
    arrival_time?: string;
    /** With `include_steps`, the directions of a route by road. */
    steps?: Array<{
      /** What to do, in 2GIS's words. */
      instruction?: string;
      /** The road that follows, where the instruction does not name it. */
      street?: string;
      /** From this step to the next. */
      distance_meters?: number;
      /** From this step to the next. */
      duration_seconds?: number;
    }>;
    /** With `include_geometry`, the line as GeoJSON. A tool simplifies it. */
    geometry?: {
      /** The GeoJSON type. */
      type: 'LineString';
      /** The vertices, each as longitude and then latitude. */
      coordinates: Array<Array<number>>;
    };
  }>;
};

export type CalculateDistanceMatrixArguments = {
  /** 1-50 places. For a program the limit is 500 */
  origins: ReadonlyArray<PlaceArgument>;
  /** 1-50 places. For a program the limit is 500 */
  destinations: ReadonlyArray<PlaceArgument>;
  /** How to travel */
  transport: 'driving' | 'walking' | 'bicycle' | 'public_transport' | 'taxi' | 'scooter' | 'motorcycle' | 'truck';
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Where possible */
  avoid?: ReadonlyArray<'dirt_road' | 'toll_road' | 'ferry' | 'highway' | 'ban_car_road' | 'ban_stairway'> | undefined;
  /** Up to 10 zones or places. For a program the limit is 25 */
  avoid_areas?: ReadonlyArray<PlaceArgument> | undefined;
  /** For transport truck */
  truck?: {
    /** Tonnes */
    mass?: number | undefined;
    /** Permitted tonnes */
    max_perm_mass?: number | undefined;
    /** Tonnes */
    axle_load?: number | undefined;
    /** Metres */
    height?: number | undefined;
    /** Metres */
    width?: number | undefined;
    /** Metres */
    length?: number | undefined;
    /** On board */
    dangerous_cargo?: boolean | undefined;
    /** On board */
    explosive_cargo?: boolean | undefined;
    /** By name */
    permits?: ReadonlyArray<string> | undefined;
  } | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type CalculateDistanceMatrixResult = Envelope & {
  /** What each origin resolved to, or its error, in order. */
  origins: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match?: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
    /** The place as it was given, where it could not be resolved. */
    input?: string;
    /** Why the place took no part. */
    error?: {
      /** An error code. */
      code: string;
      /** What went wrong. */
      message: string;
      /** What to pass instead, such as the swapped pair. */
      suggestion?: string;
      /** The places that could be meant. */
      candidates?: Array<{
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
        /** The region, which tells namesakes apart. */
        region?: string;
        /** For a street, the part of the town, since one town may have two of a name. */
        district?: string;
      }>;
    };
  }>;
  /** The same for each destination. */
  destinations: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match?: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
    /** The place as it was given, where it could not be resolved. */
    input?: string;
    /** Why the place took no part. */
    error?: {
      /** An error code. */
      code: string;
      /** What went wrong. */
      message: string;
      /** What to pass instead, such as the swapped pair. */
      suggestion?: string;
      /** The places that could be meant. */
      candidates?: Array<{
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
        /** The region, which tells namesakes apart. */
        region?: string;
        /** For a street, the part of the town, since one town may have two of a name. */
        district?: string;
      }>;
    };
  }>;
  /** The transport that was used. */
  transport: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode: 'live' | 'statistics' | 'timetable' | 'none';
  /** As given in the call. */
  avoid?: Array<string>;
  /** The areas that were kept out of, zones first. */
  avoid_areas?: Array<{
    /** The zone's name, or the place in words. */
    name: string;
    /** What it resolved to, where it is no zone. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** How more ground was avoided than its own. */
    widened?: string;
  }>;
  /** As given in the call. */
  truck?: {
    /** The actual weight in tonnes. */
    mass?: number;
    /** The greatest permitted weight in tonnes. */
    max_perm_mass?: number;
    /** In tonnes. */
    axle_load?: number;
    /** In metres. */
    height?: number;
    /** In metres. */
    width?: number;
    /** In metres. */
    length?: number;
    /** Whether it carries dangerous goods. */
    dangerous_cargo?: boolean;
    /** Whether it carries explosives. */
    explosive_cargo?: boolean;
    /** The permits that 2GIS was sent, by its own names. */
    permits?: Array<string>;
  };
  /** The `departure_time` that was used, in local time with its offset. */
  departure_time?: string;
  /** `matrix[i][j]` is the trip from `origins[i]` to `destinations[j]`. */
  matrix: Array<Array<{
    /** `OK`, 2GIS's reason for having no route, `UNRESOLVED`, `TOO_FAR`, `MISSING`, or the code of a failed request. */
    status: string;
    /** The length of the trip, where the status is `OK`. */
    distance_meters?: number;
    /** The travel time, where the status is `OK`. */
    duration_seconds?: number;
  }>>;
  /** Each origin with its quickest destination, quickest first. A lone origin comes with every destination. */
  nearest: Array<{
    /** The position in `origins`, from 0. */
    origin: number;
    /** The position in `destinations`, from 0. */
    destination: number;
    /** The origin's name or address. */
    from?: string;
    /** The destination's name or address. */
    to?: string;
    /** The travel time. */
    duration_seconds: number;
    /** The length of the trip. */
    distance_meters?: number;
  }>;
  /** With several origins and destinations: the origins that reach every destination, least total time first. */
  origins_by_total_time?: Array<{
    /** The position in `origins`, from 0. */
    origin: number;
    /** The origin's name or address. */
    from?: string;
    /** The sum of its times to every destination. */
    total_duration_seconds: number;
  }>;
  /** With several origins: the destinations that all of them reach, by the longest trip. The fairest meeting point comes first. */
  destinations_by_worst_time?: Array<{
    /** The position in `destinations`, from 0. */
    destination: number;
    /** The destination's name or address. */
    to?: string;
    /** The longest trip to it from any origin. */
    worst_seconds: number;
  }>;
};

export type CalculateIsochroneArguments = {
  /** The starting place */
  origin: PlaceArgument;
  /** 1-5 travel times */
  minutes: ReadonlyArray<number>;
  /** Default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport' | undefined;
  /** Travel to the origin instead */
  reverse?: boolean | undefined;
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Up to 100 places to test. For a program the limit is 10000 */
  contains?: ReadonlyArray<PlaceArgument> | undefined;
  /** Add GeoJSON; long */
  include_geometry?: boolean | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type CalculateIsochroneResult = Envelope & {
  /** What `origin` resolved to. */
  origin: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The transport that was used. */
  transport: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode: 'live' | 'statistics' | 'timetable' | 'none';
  /** True where the times are for travel to the origin. */
  reverse?: boolean;
  /** The `departure_time` that was used, in local time with its offset. */
  departure_time?: string;
  /** The isochrones that 2GIS could build: the areas within reach, shortest time first. */
  zones: Array<{
    /** The travel time that bounds the isochrone. */
    minutes: number;
    /** The isochrone's area. */
    area_km2: number;
    /** From the origin to the farthest point of the isochrone, in a straight line. */
    reach_meters: number;
    /** With `include_geometry`, the outline as GeoJSON. A tool simplifies it. */
    geometry?: {
      /** The GeoJSON type. */
      type: 'MultiPolygon';
      /** Polygons, each an outline and its holes. A vertex is longitude and then latitude. */
      coordinates: Array<Array<Array<Array<number>>>>;
    };
  }>;
  /** With `contains`, how many of its places have each status. */
  counts?: {
    /** Places within the longest time. */
    inside: number;
    /** Places beyond it. */
    outside: number;
    /** Places that could not be tested. */
    unresolved: number;
  };
  /** One row for each place of `contains`, in order. */
  places?: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match?: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
    /** The place as it was given, where it could not be resolved. */
    input?: string;
    /** Why the place took no part. */
    error?: {
      /** An error code. */
      code: string;
      /** What went wrong. */
      message: string;
      /** What to pass instead, such as the swapped pair. */
      suggestion?: string;
      /** The places that could be meant. */
      candidates?: Array<{
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
        /** The region, which tells namesakes apart. */
        region?: string;
        /** For a street, the part of the town, since one town may have two of a name. */
        district?: string;
      }>;
    };
    /** Whether the place is within reach, by car according to its route. With `unresolved`, `error` says why that is unknown. */
    status: 'inside' | 'outside' | 'unresolved';
    /** The least of `minutes` in which the place is reached. */
    within_minutes?: number;
    /** By car, the routed time of a place that an isochrone holds. */
    duration_seconds?: number;
  }>;
};

export type CompareAreasArguments = {
  /** 1-10 sites. For a program the limit is 1000 */
  places: ReadonlyArray<PlaceArgument>;
  /** 1-8 kinds, e.g. pharmacy */
  categories: ReadonlyArray<string>;
  /** Travel time; give this or radius */
  within_minutes?: number | undefined;
  /** Adds travel times; default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport' | undefined;
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Metres in a straight line */
  radius?: number | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type CompareAreasResult = Envelope & {
  /** As given in the call. */
  within_minutes?: number;
  /** The transport of the travel times. */
  transport?: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode?: 'live' | 'statistics' | 'timetable' | 'none';
  /** The `departure_time` that was used, in local time at the first place. */
  departure_time?: string;
  /** The `radius` given in the call. */
  radius_meters?: number;
  /** One row for each place of `places`, in order. */
  areas: Array<{
    /** What the place resolved to, or why it did not. */
    place: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match?: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
      /** The place as it was given, where it could not be resolved. */
      input?: string;
      /** Why the place took no part. */
      error?: {
        /** An error code. */
        code: string;
        /** What went wrong. */
        message: string;
        /** What to pass instead, such as the swapped pair. */
        suggestion?: string;
        /** The places that could be meant. */
        candidates?: Array<{
          /** Names this very object. Any tool takes it as a place. */
          ref?: string;
          /** Its own name. A plain building has none. */
          name?: string;
          /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
          station?: string;
          /** A station's line. An interchange has several, joined by ` / `. */
          line?: string;
          /** Whether a car park charges. */
          paid?: boolean;
          /** How many cars a car park holds. */
          capacity?: number;
          /** The address, with its town. */
          address?: string;
          /** Where it is. */
          coordinates?: {
            /** Latitude in degrees. */
            lat: number;
            /** Longitude in degrees. */
            lon: number;
          };
          /** True where 2GIS lists it as closed for now. */
          temporarily_closed?: boolean;
          /** The operator's own zones that hold it. Absent where the server has none. */
          zones?: Array<string>;
          /** The postcode, where 2GIS has one. */
          postcode?: string;
          /** How it stands to what was asked. See Places. */
          match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
          /** Why the match is doubtful, such as which word or number differs. */
          reason?: string;
          /** For coordinates, how far the address is from them. It is 0 inside the building. */
          address_distance_meters?: number;
          /** What chose the town, where the place named none. */
          settled_by?: 'city' | 'other_places';
          /** The region, which tells namesakes apart. */
          region?: string;
          /** For a street, the part of the town, since one town may have two of a name. */
          district?: string;
        }>;
      };
    };
    /** One entry for each kind, in order. Empty where the place could not be resolved. */
    categories: Array<{
      /** The kind, as it was given. */
      query: string;
      /** How many lie in the area. Absent where they could not be counted. */
      count?: number;
      /** False where `count` is only a minimum, is rough, or is absent. */
      complete: boolean;
      /** The closest of those counted, or with travel times the quickest to reach of those timed. */
      nearest?: {
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** From the place, in a straight line. */
        distance_meters?: number;
        /** With `within_minutes` or `transport`, the travel time from the place. */
        duration_seconds?: number;
        /** The average of 2GIS users' ratings, out of 5. */
        rating?: number;
      };
      /** Why there is no count, as an error code. */
      error?: string;
    }>;
  }>;
};

export type CompareRoutesArguments = {
  /** 2-10 places in order */
  points: ReadonlyArray<PlaceArgument>;
  /** 1-5; default driving. For a program the limit is 9 */
  transports?: ReadonlyArray<'driving' | 'walking' | 'bicycle' | 'taxi' | 'scooter' | 'motorcycle' | 'truck' | 'emergency' | 'public_transport'> | undefined;
  /** 1-6 local times, e.g. 08:30. For a program the limit is 48 */
  departure_times?: ReadonlyArray<string | Date> | undefined;
  /** Where possible */
  avoid?: ReadonlyArray<'dirt_road' | 'toll_road' | 'ferry' | 'highway' | 'ban_car_road' | 'ban_stairway'> | undefined;
  /** Up to 10 zones or places. For a program the limit is 25 */
  avoid_areas?: ReadonlyArray<PlaceArgument> | undefined;
  /** For transport truck */
  truck?: {
    /** Tonnes */
    mass?: number | undefined;
    /** Permitted tonnes */
    max_perm_mass?: number | undefined;
    /** Tonnes */
    axle_load?: number | undefined;
    /** Metres */
    height?: number | undefined;
    /** Metres */
    width?: number | undefined;
    /** Metres */
    length?: number | undefined;
    /** On board */
    dangerous_cargo?: boolean | undefined;
    /** On board */
    explosive_cargo?: boolean | undefined;
    /** By name */
    permits?: ReadonlyArray<string> | undefined;
  } | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type CompareRoutesResult = Envelope & {
  /** What each place resolved to, in order. */
  points: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  }>;
  /** As given in the call. */
  avoid?: Array<string>;
  /** The areas that were kept out of, zones first. */
  avoid_areas?: Array<{
    /** The zone's name, or the place in words. */
    name: string;
    /** What it resolved to, where it is no zone. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** How more ground was avoided than its own. */
    widened?: string;
  }>;
  /** As given in the call. */
  truck?: {
    /** The actual weight in tonnes. */
    mass?: number;
    /** The greatest permitted weight in tonnes. */
    max_perm_mass?: number;
    /** In tonnes. */
    axle_load?: number;
    /** In metres. */
    height?: number;
    /** In metres. */
    width?: number;
    /** In metres. */
    length?: number;
    /** Whether it carries dangerous goods. */
    dangerous_cargo?: boolean;
    /** Whether it carries explosives. */
    explosive_cargo?: boolean;
    /** The permits that 2GIS was sent, by its own names. */
    permits?: Array<string>;
  };
  /** Each transport at each time, quickest first. Those that failed come last. */
  options: Array<{
    /** The transport that was used. */
    transport: string;
    /** When it leaves, in local time with its offset. */
    departure_time: string;
    /** When it arrives, in local time with its offset. */
    arrival_time?: string;
    /** The route's length. */
    distance_meters?: number;
    /** The route's travel time. */
    duration_seconds?: number;
    /** By road, up to three main streets in order. Among several routes, those that set this one apart. */
    via?: Array<string>;
    /** Present where the route uses a toll road, even if 2GIS gives no price. */
    toll?: {
      /** The price. Absent where 2GIS gives none. */
      cost?: number;
      /** The currency of `cost`. */
      currency?: string;
      /** The length of the toll roads. */
      distance_meters?: number;
      /** Further charges, where the route is paid for in several currencies. */
      other_currencies?: Array<{
        /** The price. Absent where 2GIS gives none. */
        cost?: number;
        /** The currency of `cost`. */
        currency?: string;
      }>;
    };
    /** The kinds of road in `avoid`, and the names in `avoid_areas`, that the route still uses. */
    not_avoided?: Array<string>;
    /** The zones that a truck's route enters, and that its permits do not open. */
    zones_without_permit?: Array<{
      /** After the narrowest permit that opens it, since 2GIS names no zones. */
      name: string;
      /** The permits that open it. Any of them will do. */
      opened_by: Array<string>;
    }>;
    /** By public transport, how many times to change vehicles. */
    changes?: number;
    /** How much longer it takes than the first option. */
    slower_by_seconds?: number;
    /** With several departure times, marks the option that is there soonest. */
    arrives_first?: boolean;
    /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
    traffic_mode?: 'live' | 'statistics' | 'timetable' | 'none';
    /** By public transport, the vehicle and lines of each ride. `build_route` gives the stops. */
    rides?: Array<string>;
    /** Why the option has no route, and no figures. */
    error?: {
      /** An error code. */
      code: string;
      /** What went wrong. */
      message: string;
    };
  }>;
  /** Opens the route on the 2GIS site, by the transport of the first option. */
  link: string;
};

export type GeocodeAddressArguments = {
  /** The place to find */
  address: PlaceArgument;
  /** Most matches; default 5 */
  limit?: number | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type GeocodeAddressResult = Envelope & {
  /** The best item's match, or `ambiguous` where several are equally good, or `none`. */
  match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified' | 'ambiguous' | 'none';
  /** The matches, best first. */
  items: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
    /** The region, which tells namesakes apart. */
    region?: string;
    /** For a street, the part of the town, since one town may have two of a name. */
    district?: string;
  }>;
};

export type GetPlaceArguments = {
  /** Best as a ref */
  place: PlaceArgument;
  /** When to check that it is open, in local time, e.g. Monday 15:00; default now */
  open_at?: string | Date | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type GetPlaceResult = Envelope & {
  /** What the place resolved to. */
  place: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The postcode, where 2GIS has one. */
  postcode?: string;
  /** A floor, an office or an entrance. */
  address_comment?: string;
  /** 2GIS's categories of the business. */
  categories?: Array<string>;
  /** From 1 to 5. */
  rating?: number;
  /** How many people rated it, with a text or without. */
  rating_count?: number;
  /** How many of them wrote a review. */
  review_count?: number;
  /** The time at the place, with its offset. */
  local_time: string;
  /** The `open_at` that was used, in local time with its offset. */
  open_at?: string;
  /** Whether it is open now, or at `open_at`. Absent where the hours are unknown. */
  open?: boolean;
  /** When it closes, if it is open. */
  open_until?: string;
  /** When it opens, if it is closed. */
  opens_at?: string;
  /** True where 2GIS lists it as closed for now. */
  temporarily_closed?: boolean;
  /** The usual week, in local time. */
  hours?: string;
  /** The business's own note on its hours. */
  hours_comment?: string;
  /** Days that differ from the usual week. */
  special_hours?: Array<{
    /** The day, as `YYYY-MM-DD`. */
    date: string;
    /** The hours of that day, or `closed`. */
    hours: string;
  }>;
  /** A paid extra of the key. */
  contacts?: Array<{
    /** Such as `phone` or `website`. */
    type?: string;
    /** The number or the address. */
    value: string;
  }>;
  /** What the business offers, in 2GIS's words, such as Wi-Fi, delivery or the average bill. */
  features?: Array<string>;
  /** For a stop or a station, the lines that call there. */
  lines?: Array<{
    /** The line's number or name. */
    name: string;
    /** The kind of vehicle, such as `bus` or `metro`. */
    mode?: string;
  }>;
  /** The doors of a building, or those that lead to a business. */
  entrances?: Array<{
    /** The entrance's name or number, where 2GIS has one. */
    name?: string;
    /** True for the main entrance. */
    main?: boolean;
    /** The door. Any tool takes it as a place. */
    coordinates: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
  }>;
  /** The nearest metro stations, or else a stop or a railway station. */
  nearest_stations?: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** The station's name. */
    name?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** How far it is, as 2GIS gives it. */
    distance_meters?: number;
    /** Kinds of transport, such as `metro` or `bus`. */
    served_by?: Array<string>;
  }>;
  /** Opens the place in 2GIS. */
  link: string;
};

export type PlanTripArguments = {
  /** Where tours start */
  start: PlaceArgument;
  /** Default the last stop; repeat start to return */
  end?: PlaceArgument | undefined;
  /** Where to go. For a program the limit is 2000 */
  stops: ReadonlyArray<string | {
    /** Where */
    place?: PlaceArgument | undefined;
    /** Or a kind, e.g. pharmacy */
    any?: string | undefined;
    /** Yours */
    id?: string | undefined;
    /** Time there */
    stay_minutes?: number | undefined;
    /** Earliest start of the stay, e.g. 10:00 */
    earliest?: string | Date | undefined;
    /** Latest start */
    latest?: string | Date | undefined;
    /** Or any of up to 10 */
    windows?: ReadonlyArray<{
      /** From */
      earliest?: string | Date | undefined;
      /** To */
      latest?: string | Date | undefined;
    }> | undefined;
    /** In the unit of capacity */
    load?: number | undefined;
    /** Second load */
    volume?: number | undefined;
    /** Fetch the load here first */
    pickup?: string | {
      /** Where */
      place: PlaceArgument;
      /** Time there */
      stay_minutes?: number | undefined;
      /** From */
      earliest?: string | Date | undefined;
      /** To */
      latest?: string | Date | undefined;
    } | undefined;
    /** Vehicle skills */
    needs?: ReadonlyArray<string> | undefined;
    /** Higher is served first */
    priority?: number | undefined;
    /** Id or number that must take it */
    vehicle?: string | undefined;
  }>;
  /** For stops that give none */
  stay_minutes?: number | undefined;
  /** Earliest; local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** When tours must be over */
  finish_by?: string | Date | undefined;
  /** The most to send. For a program the limit is 500 */
  vehicles?: number | undefined;
  /** Load for each vehicle */
  capacity?: number | undefined;
  /** Or up to 10 kinds of vehicle; gaps come from the trip. For a program the limit is 500 */
  fleet?: ReadonlyArray<{
    /** Name */
    id?: string | undefined;
    /** How many */
    count?: number | undefined;
    /** Depot */
    start?: PlaceArgument | undefined;
    /** Last place */
    end?: PlaceArgument | undefined;
    /** Most load */
    capacity?: number | undefined;
    /** Most volume */
    volume?: number | undefined;
    /** E.g. cold */
    skills?: ReadonlyArray<string> | undefined;
    /** Shift start */
    departure_time?: string | Date | undefined;
    /** Shift end */
    finish_by?: string | Date | undefined;
    /** Longest tour */
    max_hours?: number | undefined;
    /** Starts in this window */
    break?: {
      /** Length */
      minutes: number;
      /** From */
      earliest?: string | Date | undefined;
      /** To */
      latest: string | Date;
    } | undefined;
    /** May reload at start */
    reload_minutes?: number | undefined;
  }> | undefined;
  /** Default time, with waiting */
  minimise?: 'time' | 'travel' | undefined;
  /** Use all vehicles, to finish soonest */
  balance?: boolean | undefined;
  /** Only work out the times */
  keep_order?: boolean | undefined;
  /** Default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport' | 'taxi' | 'scooter' | 'motorcycle' | 'truck' | undefined;
  /** Where possible */
  avoid?: ReadonlyArray<'dirt_road' | 'toll_road' | 'ferry' | 'highway' | 'ban_car_road' | 'ban_stairway'> | undefined;
  /** Up to 10 zones or places. For a program the limit is 25 */
  avoid_areas?: ReadonlyArray<PlaceArgument> | undefined;
  /** For transport truck */
  truck?: {
    /** Tonnes */
    mass?: number | undefined;
    /** Permitted tonnes */
    max_perm_mass?: number | undefined;
    /** Tonnes */
    axle_load?: number | undefined;
    /** Metres */
    height?: number | undefined;
    /** Metres */
    width?: number | undefined;
    /** Metres */
    length?: number | undefined;
    /** On board */
    dangerous_cargo?: boolean | undefined;
    /** On board */
    explosive_cargo?: boolean | undefined;
    /** By name */
    permits?: ReadonlyArray<string> | undefined;
  } | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type PlanTripResult = Envelope & {
  /** What `start` resolved to. */
  start: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** What `end` resolved to. */
  end?: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The transport that was used. */
  transport: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode: 'live' | 'statistics' | 'timetable' | 'none';
  /** As given in the call. */
  avoid?: Array<string>;
  /** The areas that were kept out of, zones first. */
  avoid_areas?: Array<{
    /** The zone's name, or the place in words. */
    name: string;
    /** What it resolved to, where it is no zone. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** How more ground was avoided than its own. */
    widened?: string;
  }>;
  /** As given in the call. */
  truck?: {
    /** The actual weight in tonnes. */
    mass?: number;
    /** The greatest permitted weight in tonnes. */
    max_perm_mass?: number;
    /** In tonnes. */
    axle_load?: number;
    /** In metres. */
    height?: number;
    /** In metres. */
    width?: number;
    /** In metres. */
    length?: number;
    /** Whether it carries dangerous goods. */
    dangerous_cargo?: boolean;
    /** Whether it carries explosives. */
    explosive_cargo?: boolean;
    /** The permits that 2GIS was sent, by its own names. */
    permits?: Array<string>;
  };
  /** The `finish_by` that was used, in local time with its offset. */
  finish_by?: string;
  /** The travel of all tours together. */
  travel_seconds: number;
  /** The waits of all tours together. */
  wait_seconds: number;
  /** The length of all tours together. */
  distance_meters: number;
  /** One for each vehicle that leaves. */
  tours: Array<{
    /** The number of the vehicle, from 1, counting through `fleet`. */
    vehicle: number;
    /** With `fleet`, its `id`, or else its number. */
    vehicle_id?: string;
    /** Where it starts, if the vehicle has its own `start`. */
    start?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** Where it ends, if the vehicle has its own `end`. */
    end?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** When it should leave, in local time with its offset. */
    departure_time: string;
    /** When it reaches its end. With none, when its last stay is over. */
    arrival_time: string;
    /** True where the way to its end could only be timed for another hour. */
    untimed?: boolean;
    /** From its departure to its arrival: travel, stays and waits. */
    duration_seconds: number;
    /** All its travel, with the way to its end, and without stays and waits. */
    travel_seconds: number;
    /** All its waits for windows and openings. */
    wait_seconds: number;
    /** The length of all its travel, with the way to its end. */
    distance_meters: number;
    /** The sum of its stops' loads, where any stop has one. */
    load?: number;
    /** The sum of its stops' volumes, where any stop has one. */
    volume?: number;
    /** In the order of the visits. */
    stops: Array<{
      /** The position in `stops`, from 0. A reload or a break has none. */
      index?: number;
      /** Absent for an ordinary stop. */
      action?: 'pickup' | 'reload' | 'break';
      /** As given in the call. */
      id?: string;
      /** The kind of place that was asked for. */
      any?: string;
      /** The stop's own load, as given. */
      load?: number;
      /** The stop's own volume, as given. */
      volume?: number;
      /** What the stop resolved to. A break is taken where the vehicle stands. */
      place: {
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
      };
      /** The travel time from the stop before, or from the start. */
      travel_seconds: number;
      /** The length of that way. */
      distance_meters: number;
      /** True where that way could only be timed for another hour. */
      untimed?: boolean;
      /** In local time with its offset. */
      arrival_time: string;
      /** From the arrival until the stay starts, for a window or an opening. */
      wait_seconds: number;
      /** When the stay starts, where there is a wait. */
      wait_until?: string;
      /** When the stay is over. */
      departure_time: string;
      /** The window of the call in which the stay starts. */
      window?: {
        /** The earliest start of the stay, in local time with its offset. */
        earliest?: string;
        /** The latest start of the stay. */
        latest?: string;
      };
      /** True where the window or the opening hours may be missed, as a way up to here is `untimed`. */
      window_unconfirmed?: boolean;
      /** When the business closes, where 2GIS has its hours. */
      open_until?: string;
    }>;
    /** Open the tour on the 2GIS site, ten points each. Each starts where the one before ends. */
    links: Array<string>;
  }>;
  /** The stops that are in no tour, in the order given. */
  unplanned: Array<{
    /** The position in `stops`, from 0. */
    index: number;
    /** As given in the call. */
    id?: string;
    /** The kind of place that was asked for. */
    any?: string;
    /** The stop's own load, as given. */
    load?: number;
    /** The stop's own volume, as given. */
    volume?: number;
    /** `closed`, `window`, `capacity`, `skills`, `shift`, `finish_by`, `unreachable`, `stopped`, or the error code of a lookup or request that failed. */
    reason: string;
    /** Its window ends before the departure; it belongs to a later day; it is closed for now; it alone is more than a vehicle takes; the trouble is with its pick-up. */
    detail?: 'window_over' | 'later_day' | 'temporarily_closed' | 'too_large' | 'at_pickup';
    /** The reason in words. */
    message: string;
    /** What the stop resolved to. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** Its window, or the last of its `windows`. */
    window?: {
      /** The earliest start of the stay, in local time with its offset. */
      earliest?: string;
      /** The latest start of the stay. */
      latest?: string;
    };
    /** With `closed`, when it closes. */
    open_until?: string;
    /** With `closed`, when it next opens. */
    opens_at?: string;
    /** The place as it was given, where it could not be resolved. */
    input?: string;
    /** What to pass instead, such as the swapped pair. */
    suggestion?: string;
    /** The places that could be meant. */
    candidates?: Array<{
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
      /** The region, which tells namesakes apart. */
      region?: string;
      /** For a street, the part of the town, since one town may have two of a name. */
      district?: string;
    }>;
  }>;
};

export type RenderStaticMapArguments = {
  /** Up to 50 places, numbered in the result */
  markers?: ReadonlyArray<PlaceArgument | { coordinate: PlaceArgument; color?: string }> | undefined;
  /** 2-10 places to route through */
  route_points?: ReadonlyArray<PlaceArgument> | undefined;
  /** A place */
  isochrone_origin?: PlaceArgument | undefined;
  /** 1-5 travel times */
  isochrone_minutes?: ReadonlyArray<number> | undefined;
  /** What to find */
  search?: string | undefined;
  /** Where to search */
  near?: PlaceArgument | undefined;
  /** Metres from near */
  radius?: number | undefined;
  /** Or a district or zone */
  inside?: PlaceArgument | undefined;
  /** Up to 10 zone names */
  zones?: ReadonlyArray<string> | undefined;
  /** Default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'taxi' | 'scooter' | 'motorcycle' | 'truck' | 'emergency' | 'public_transport' | undefined;
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Default fastest */
  route_mode?: 'fastest' | 'shortest' | undefined;
  /** Where possible */
  avoid?: ReadonlyArray<'dirt_road' | 'toll_road' | 'ferry' | 'highway' | 'ban_car_road' | 'ban_stairway'> | undefined;
  /** Up to 10 zones or places. For a program the limit is 25 */
  avoid_areas?: ReadonlyArray<PlaceArgument> | undefined;
  /** For transport truck */
  truck?: {
    /** Tonnes */
    mass?: number | undefined;
    /** Permitted tonnes */
    max_perm_mass?: number | undefined;
    /** Tonnes */
    axle_load?: number | undefined;
    /** Metres */
    height?: number | undefined;
    /** Metres */
    width?: number | undefined;
    /** Metres */
    length?: number | undefined;
    /** On board */
    dangerous_cargo?: boolean | undefined;
    /** On board */
    explosive_cargo?: boolean | undefined;
    /** By name */
    permits?: ReadonlyArray<string> | undefined;
  } | undefined;
  /** A place; omit to fit all */
  center?: PlaceArgument | undefined;
  /** Omit to fit all */
  zoom?: number | undefined;
  /** Pixels */
  width?: number | undefined;
  /** Pixels */
  height?: number | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type RenderStaticMapResult = Envelope & { png: Uint8Array } & {
  /** What `center` resolved to. */
  center?: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The pins, with the stops of the route, the origin of the isochrones and what `search` found. */
  markers: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
    /** The number on its pin. */
    number?: number;
    /** The colour of a pin that has no number. */
    color?: string;
    /** From `near`, in a straight line. */
    distance_meters?: number;
    /** The average of 2GIS users' ratings, out of 5. */
    rating?: number;
    /** Whether a found place is open now, where 2GIS has its hours. */
    open?: boolean;
    /** When it next closes, unless it never does. */
    open_until?: string;
    /** When it next opens. */
    opens_at?: string;
  }>;
  /** The markers whose places are unknown or in doubt. */
  not_drawn?: Array<{
    /** The place as it was given, where it could not be resolved. */
    input?: string;
    /** Why the place took no part. */
    error?: {
      /** An error code. */
      code: string;
      /** What went wrong. */
      message: string;
      /** What to pass instead, such as the swapped pair. */
      suggestion?: string;
      /** The places that could be meant. */
      candidates?: Array<{
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
        /** The region, which tells namesakes apart. */
        region?: string;
        /** For a street, the part of the town, since one town may have two of a name. */
        district?: string;
      }>;
    };
    /** The position in `markers` of the call, from 0. */
    index: number;
  }>;
  /** The blue line. By public transport, each ride has its colour, and walks are grey. */
  route?: {
    /** The numbers of the markers that it passes, in order. */
    through_markers: Array<number>;
    /** The transport that was used. */
    transport: string;
    /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
    traffic_mode: 'live' | 'statistics' | 'timetable' | 'none';
    /** As given in the call. */
    route_mode?: string;
    /** As given in the call. */
    avoid?: Array<string>;
    /** The areas that were kept out of, zones first. */
    avoid_areas?: Array<{
      /** The zone's name, or the place in words. */
      name: string;
      /** What it resolved to, where it is no zone. */
      place?: {
        /** Names this very object. Any tool takes it as a place. */
        ref?: string;
        /** Its own name. A plain building has none. */
        name?: string;
        /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
        station?: string;
        /** A station's line. An interchange has several, joined by ` / `. */
        line?: string;
        /** Whether a car park charges. */
        paid?: boolean;
        /** How many cars a car park holds. */
        capacity?: number;
        /** The address, with its town. */
        address?: string;
        /** Where it is. */
        coordinates?: {
          /** Latitude in degrees. */
          lat: number;
          /** Longitude in degrees. */
          lon: number;
        };
        /** True where 2GIS lists it as closed for now. */
        temporarily_closed?: boolean;
        /** The operator's own zones that hold it. Absent where the server has none. */
        zones?: Array<string>;
        /** The postcode, where 2GIS has one. */
        postcode?: string;
        /** How it stands to what was asked. See Places. */
        match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
        /** Why the match is doubtful, such as which word or number differs. */
        reason?: string;
        /** For coordinates, how far the address is from them. It is 0 inside the building. */
        address_distance_meters?: number;
        /** What chose the town, where the place named none. */
        settled_by?: 'city' | 'other_places';
      };
      /** How more ground was avoided than its own. */
      widened?: string;
    }>;
    /** As given in the call. */
    truck?: {
      /** The actual weight in tonnes. */
      mass?: number;
      /** The greatest permitted weight in tonnes. */
      max_perm_mass?: number;
      /** In tonnes. */
      axle_load?: number;
      /** In metres. */
      height?: number;
      /** In metres. */
      width?: number;
      /** In metres. */
      length?: number;
      /** Whether it carries dangerous goods. */
      dangerous_cargo?: boolean;
      /** Whether it carries explosives. */
      explosive_cargo?: boolean;
      /** The permits that 2GIS was sent, by its own names. */
      permits?: Array<string>;
    };
    /** The route's length. */
    distance_meters: number;
    /** The route's travel time. */
    duration_seconds: number;
    /** By road, up to three main streets in order. Among several routes, those that set this one apart. */
    via?: Array<string>;
    /** Present where the route uses a toll road, even if 2GIS gives no price. */
    toll?: {
      /** The price. Absent where 2GIS gives none. */
      cost?: number;
      /** The currency of `cost`. */
      currency?: string;
      /** The length of the toll roads. */
      distance_meters?: number;
      /** Further charges, where the route is paid for in several currencies. */
      other_currencies?: Array<{
        /** The price. Absent where 2GIS gives none. */
        cost?: number;
        /** The currency of `cost`. */
        currency?: string;
      }>;
    };
    /** The kinds of road in `avoid`, and the names in `avoid_areas`, that the route still uses. */
    not_avoided?: Array<string>;
    /** The zones that a truck's route enters, and that its permits do not open. */
    zones_without_permit?: Array<{
      /** After the narrowest permit that opens it, since 2GIS names no zones. */
      name: string;
      /** The permits that open it. Any of them will do. */
      opened_by: Array<string>;
    }>;
    /** By public transport, how many times to change vehicles. */
    changes?: number;
    /** By public transport, the walks, waits and rides in order. */
    legs?: Array<{
      /** `walking`, `wait`, `transfer`, or the kind of vehicle. */
      mode: string;
      /** The lines that serve this leg. Any of them will do. */
      lines: Array<string>;
      /** The stop or place where the leg starts. */
      from?: string;
      /** The stop or place where the leg ends. */
      to?: string;
      /** The place between the route's ends that this leg reaches. */
      reaches?: string;
      /** The leg's time. The legs add up to the route's. */
      duration_seconds: number;
      /** The leg's length. */
      distance_meters?: number;
      /** How many stops to ride, the last included. */
      stops?: number;
      /** On the metro, which direction and exit to take. */
      hint?: string;
      /** A ride's colour on the map. */
      color?: string;
    }>;
    /** Local time at the first stop. */
    departure_time?: string;
    /** Local time at the last stop. */
    arrival_time?: string;
  };
  /** What `search` found, and where it looked. */
  search?: {
    /** As given in `search`. */
    query: string;
    /** What `near`, or else `city`, resolved to. */
    center?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** How far around it was searched. A `radius` is the blue circle. */
    radius_meters?: number;
    /** What `inside` resolved to, unless it names a zone. */
    inside?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** The operator's zone that `inside` names. */
    zone?: string;
    /** The time for which the markers say whether they are open. */
    local_time?: string;
    /** How many places match. */
    total: number;
    /** True where every match is drawn. */
    complete: boolean;
    /** The numbers of the markers that were found, at most 50. */
    found_markers: Array<number>;
  };
  /** The shaded isochrones, shortest time first. */
  zones?: Array<{
    /** The travel time that bounds it. */
    minutes: number;
    /** The way of travel. */
    transport: string;
    /** Local time at its origin, where the call gave one. */
    departure_time?: string;
    /** The number of the marker at its origin. */
    around_marker: number;
    /** Its colour on the map. */
    color: string;
    /** Its area in square kilometres. */
    area_km2: number;
  }>;
  /** The operator's zones that `zones` asked for. */
  named_zones?: Array<{
    /** As the operator's file spells it. */
    name: string;
    /** Its colour on the map. */
    color: string;
    /** Its area in square kilometres. */
    area_km2: number;
  }>;
  /** Opens the route, or else this map, in 2GIS. */
  link: string;
};

export type ReverseGeocodeArguments = {
  /** The place to look around */
  point: PlaceArgument;
  /** Metres; default 300 */
  radius?: number | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type ReverseGeocodeResult = Envelope & {
  /** The point that was asked about. */
  point: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The addresses within the radius, nearest first. */
  items: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** The postcode, where 2GIS has one. */
    postcode?: string;
    /** 2GIS's kind of object, such as `building` or `street`. */
    type: string;
    /** To the object's own point, or 0 for the building that holds the point. */
    distance_meters?: number;
  }>;
  /** The areas that hold the point. */
  areas: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** The area's name. */
    name: string;
    /** Its kind, such as `region`, `city` or `district`. */
    type?: string;
  }>;
};

export type SearchPlacesArguments = {
  /** E.g. pharmacy. Required, except with chain or inside */
  query?: string | undefined;
  /** A chain's name or one branch */
  chain?: PlaceArgument | undefined;
  /** Searches 5 km around this place, or farther if nothing is there */
  near?: PlaceArgument | undefined;
  /** Metres from near */
  radius?: number | undefined;
  /** Most travel time from near */
  within_minutes?: number | undefined;
  /** A route's 2-10 places; finds what is on the way, least detour first */
  along?: ReadonlyArray<PlaceArgument> | undefined;
  /** With along; default 10 */
  max_detour_minutes?: number | undefined;
  /** A building, mall (itself listed too), district or zone */
  inside?: PlaceArgument | undefined;
  /** Adds travel times; default driving */
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport' | 'taxi' | 'scooter' | 'motorcycle' | 'truck' | undefined;
  /** Local time, ISO 8601 or 08:30 */
  departure_time?: string | Date | undefined;
  /** Drops what is closed at: now, arrival or a local time */
  open_at?: string | Date | undefined;
  /** E.g. 4.5 */
  min_rating?: number | undefined;
  /** Up to 10, e.g. Wi-Fi */
  features?: ReadonlyArray<string> | undefined;
  /** Average bill, in local money */
  max_price?: number | undefined;
  /** More about each result */
  include?: ReadonlyArray<'link' | 'categories' | 'hours' | 'contacts' | 'features'> | undefined;
  /** Order of results */
  sort?: 'relevance' | 'distance' | 'rating' | 'name' | undefined;
  /** Per page; default 10. For a program the limit is 10000 */
  limit?: number | undefined;
  /** Page number */
  page?: number | undefined;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type SearchPlacesResult = Envelope & {
  /** What `near`, or else `city`, resolved to. */
  center?: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The name of the chain that `chain` resolved to. */
  chain?: string;
  /** The filters that `features` and `max_price` were taken for, in 2GIS's words. */
  filters?: Array<string>;
  /** How far around `near` was searched, where the call set no bound. */
  radius_meters?: number;
  /** What `inside` resolved to, unless it names a zone. */
  inside?: {
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  };
  /** The operator's zone that `inside` names. */
  zone?: string;
  /** What each place of `along` resolved to. */
  along?: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** How it stands to what was asked. See Places. */
    match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
    /** Why the match is doubtful, such as which word or number differs. */
    reason?: string;
    /** For coordinates, how far the address is from them. It is 0 inside the building. */
    address_distance_meters?: number;
    /** What chose the town, where the place named none. */
    settled_by?: 'city' | 'other_places';
  }>;
  /** With `along`, the route without a detour. */
  route?: {
    /** The route's length. */
    distance_meters: number;
    /** The route's travel time. */
    duration_seconds: number;
  };
  /** With `along`, the longest detour that was allowed. */
  max_detour_minutes?: number;
  /** The transport of the travel times. */
  transport?: string;
  /** What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic. */
  traffic_mode?: 'live' | 'statistics' | 'timetable' | 'none';
  /** The `departure_time` that was used, in local time with its offset. */
  departure_time?: string;
  /** The local time at which opening hours were checked, or `arrival`. */
  open_at?: string;
  /** How many places match, on all pages. */
  total: number;
  /** True where `items` holds every match. */
  complete: boolean;
  /** The matches on this page. */
  items: Array<{
    /** Names this very object. Any tool takes it as a place. */
    ref?: string;
    /** Its own name. A plain building has none. */
    name?: string;
    /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
    station?: string;
    /** A station's line. An interchange has several, joined by ` / `. */
    line?: string;
    /** Whether a car park charges. */
    paid?: boolean;
    /** How many cars a car park holds. */
    capacity?: number;
    /** The address, with its town. */
    address?: string;
    /** Where it is. */
    coordinates?: {
      /** Latitude in degrees. */
      lat: number;
      /** Longitude in degrees. */
      lon: number;
    };
    /** True where 2GIS lists it as closed for now. */
    temporarily_closed?: boolean;
    /** The operator's own zones that hold it. Absent where the server has none. */
    zones?: Array<string>;
    /** From `near`, in a straight line. */
    distance_meters?: number;
    /** The travel time from `near`, or from the start of `along`. */
    duration_seconds?: number;
    /** With `along`, how much longer the trip takes by way of this place, without the stay. */
    detour_seconds?: number;
    /** With `open_at: arrival`, the local time of arrival. */
    arrival_time?: string;
    /** With `open_at`, true where the place is known to be open then. */
    open?: boolean;
    /** With `open_at`, the local time at which it next closes, unless it never does. */
    open_until?: string;
    /** With `open_at`, true where 2GIS does not say whether the place is open. */
    hours_unknown?: boolean;
    /** The average of 2GIS users' ratings, out of 5. */
    rating?: number;
    /** With `inside`, a floor, an office or an entrance. */
    address_comment?: string;
    /** Opens the place in 2GIS. This and the next four come only with `include`. */
    link?: string;
    /** 2GIS's categories of the business. */
    categories?: Array<string>;
    /** The usual week, in local time. */
    hours?: string;
    /** A paid extra of the key. */
    contacts?: Array<{
      /** Such as `phone` or `website`. */
      type?: string;
      /** The number or the address. */
      value: string;
    }>;
    /** What the business offers, in 2GIS's words, such as Wi-Fi, delivery or the average bill. */
    features?: Array<string>;
  }>;
};

export type VerifyPlacesArguments = {
  /** Up to 50, each with any of its fields. For a program the limit is 10000 */
  claims: ReadonlyArray<string | {
    /** Yours; returned as given */
    id?: string | undefined;
    /** Of a business or landmark */
    name?: string | undefined;
    /** With its town */
    address?: PlaceArgument | undefined;
    /** lat=..,lon=.. */
    coordinates?: PlaceArgument | undefined;
  }>;
  /** Town for places that name none */
  city?: string | undefined;
  /** Skip the swap check */
  trust_coordinates?: boolean | undefined;
  /** Rarely, e.g. ru_KZ */
  locale?: string | undefined;
};

export type VerifyPlacesResult = Envelope & {
  /** The count of each verdict. */
  summary: {
    /** How many claims are `confirmed`. */
    confirmed: number;
    /** How many claims are `contradicted`. */
    contradicted: number;
    /** How many claims are `ambiguous`. */
    ambiguous: number;
    /** How many claims are `not_found`. */
    not_found: number;
    /** How many claims are `unchecked`. */
    unchecked: number;
  };
  /** One for each claim, in order. */
  results: Array<{
    /** The part of the claim that is wrong. */
    field?: 'address' | 'coordinates';
    /** What 2GIS has for that part. */
    true_value?: string;
    /** How far the claimed position is from the true one. */
    distance_meters?: number;
    /** What 2GIS says of the claim. See Places. */
    verdict: 'confirmed' | 'contradicted' | 'ambiguous' | 'not_found' | 'unchecked';
    /** The place that the claim is about. */
    place?: {
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** Where it is. */
      coordinates?: {
        /** Latitude in degrees. */
        lat: number;
        /** Longitude in degrees. */
        lon: number;
      };
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** For coordinates, how far the address is from them. It is 0 inside the building. */
      address_distance_meters?: number;
      /** What chose the town, where the place named none. */
      settled_by?: 'city' | 'other_places';
    };
    /** The coordinates, where they are wrong as well as the address. */
    also?: {
      /** The part of the claim that is wrong. */
      field: 'address' | 'coordinates';
      /** What 2GIS has for that part. */
      true_value?: string;
      /** How far the claimed position is from the true one. */
      distance_meters?: number;
    };
    /** The places that could be meant. They have no coordinates, so that a miss is not taken for a find. */
    candidates?: Array<{
      /** Names this very object. Any tool takes it as a place. */
      ref?: string;
      /** Its own name. A plain building has none. */
      name?: string;
      /** The kind of a station, such as `metro`, since it may bear the name of a street or a park. */
      station?: string;
      /** A station's line. An interchange has several, joined by ` / `. */
      line?: string;
      /** Whether a car park charges. */
      paid?: boolean;
      /** How many cars a car park holds. */
      capacity?: number;
      /** The address, with its town. */
      address?: string;
      /** True where 2GIS lists it as closed for now. */
      temporarily_closed?: boolean;
      /** The operator's own zones that hold it. Absent where the server has none. */
      zones?: Array<string>;
      /** The postcode, where 2GIS has one. */
      postcode?: string;
      /** How it stands to what was asked. See Places. */
      match: 'exact' | 'street' | 'area' | 'house_variant' | 'other_house' | 'other_city' | 'similar_name' | 'coordinates' | 'unverified';
      /** Why the match is doubtful, such as which word or number differs. */
      reason?: string;
      /** The region, which tells namesakes apart. */
      region?: string;
      /** For a street, the part of the town, since one town may have two of a name. */
      district?: string;
    }>;
    /** Why the claim is unchecked: an error code, or `unverified`. */
    cause?: string;
    /** The cause in words. */
    message?: string;
    /** The claim's position, from 0. */
    index: number;
    /** The claim's own `id`. */
    id?: string;
  }>;
};
