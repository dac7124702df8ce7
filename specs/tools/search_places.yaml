title: Search for places
description: >-
  Find businesses and places by kind or name. Give `near` or `city`. It filters by travel time and opening hours
  itself. `total` counts all matches; `complete` says if all are listed.
instead:
  geocode_address: For an address, use geocode_address.
  get_place: For hours and contacts, pass a ref to get_place.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Places unit for every 10 results, or up to 5 with `open_at` or `within_minutes`, and 5 more where too few of
  those are open. Travel times cost 1 Matrix unit for each place timed, at most 50. Plus the lookup of `near` or `city`.
uses: [searchPlaces, getDistanceMatrix, geocode, getPlacesById]
inputs:
  query:
    from: searchPlaces.q
    required: true
  near:
    shared: place
    description: Address, name, ref, 2GIS link or lat=..,lon=... Alone it only ranks; an area is searched whole
    gathers: [latitude, longitude, lat, lon, lng]
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres
  within_minutes:
    schema: { type: number, minimum: 1, maximum: 120 }
    description: Real travel time from near, by transport (default driving)
  transport: { common: matrix_transport }
  departure_time: { common: departure_time }
  open_at:
    shared: openAt
    description: now, arrival or a local time
  sort:
    from: searchPlaces.sort
  limit:
    from: searchPlaces.page_size
    default: 10
    aliases: [page_size]
  page:
    from: searchPlaces.page
    narrow: { maximum: 100 }
    default: 1
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
