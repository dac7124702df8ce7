title: Search for places
description: >-
  Find businesses and places by kind or name. Give `near` or `city`. `total` counts all matches; `complete` says
  if all are listed.
instead:
  geocode_address: For an address, use geocode_address.
  get_place: For hours and contacts, pass a ref to get_place.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Places unit for every 10 results, or up to 5 with `open_at` or `within_minutes`, and 5 more where too few of
  those are open. Travel times cost 1 Matrix unit for each place timed, at most 50. Plus the lookup of `near` or `city`.
uses: [searchPlaces, getDistanceMatrix]
inputs:
  query:
    from: searchPlaces.q
    required: true
    description: A kind or name, e.g. pharmacy
  near:
    shared: place
    description: Favours results near this place; add radius to limit them. A town or district limits them itself
    gathers: [latitude, longitude, lat, lon, lng]
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres from near
  within_minutes:
    schema: { type: number, minimum: 1, maximum: 120 }
    description: Keeps results within this travel time of near
  transport: { common: matrix_transport, description: For travel times; default driving }
  departure_time: { common: departure_time }
  open_at:
    shared: openAt
    description: "Drops what is closed at: now, arrival or a local time"
  sort:
    from: searchPlaces.sort
    description: Order of results
  limit:
    from: searchPlaces.page_size
    default: 10
    description: Per page; default 10
    aliases: [page_size]
  page:
    from: searchPlaces.page
    narrow: { maximum: 100 }
    default: 1
    description: Page number
sample:
  call: { query: pharmacy, near: "Sampleton, Main Street 10" }
  gives:
    center.address: Sampleton, 10, Main Street
    center.match: exact
    total: 3
    complete: true
