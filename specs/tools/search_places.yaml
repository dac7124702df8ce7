title: Search for places
description: >-
  Find businesses and places of one kind or name. Say where with `near`, `city`, `along` or `inside`. `total` counts
  all matches; `complete` says if all are listed. Distances are straight lines.
instead:
  geocode_address: For an address, use geocode_address.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Places unit for a page of 50 results, or of 10 on a demo key. `open_at`, `within_minutes`, `min_rating` or an
  intricate area as `inside` take 50 results, and 50 more where too few are open or the radius widens.
  Travel times cost 1 Matrix unit for each place timed, at most 50. With `along`:
  1 Routing unit, at most 2 Places units (5 on a demo key) and at most 61 Matrix units, or twice `limit` plus 1 where `limit` is over 30.
  `features` and `max_price` cost 1 Places unit between them, `chain` is looked up as a place, and `include` costs nothing. Plus the lookup of each place.
uses: [searchPlaces, getDistanceMatrix, buildRoute]
inputs:
  query:
    from: searchPlaces.q
    description: E.g. pharmacy. Required, except with chain or inside
  chain:
    shared: place
    description: A chain's name or one branch
    aliases: [brand]
  near:
    shared: place
    description: Searches 5 km around this place, or farther if nothing is there
    gathers: [latitude, longitude, lat, lon, lng]
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres from near
  within_minutes:
    schema: { type: number, minimum: 1, maximum: 120 }
    description: Most travel time from near
  along:
    shared: place
    list: { from: buildRoute.points }
    description: A route's 2-10 places; finds what is on the way, least detour first
  max_detour_minutes:
    schema: { type: number, minimum: 0, maximum: 60 }
    description: With along; default 10
  inside:
    shared: rowPlace
    description: A building, mall (itself listed too), district or zone
  transport: { common: matrix_transport, description: Adds travel times; default driving }
  departure_time: { common: departure_time }
  open_at:
    shared: openAt
    description: "Drops what is closed at: now, arrival or a local time"
  min_rating:
    schema: { type: number, minimum: 0, maximum: 5 }
    description: E.g. 4.5
  features:
    schema: { type: string, minLength: 1, maxLength: 100 }
    list: { min: 1, max: 10 }
    description: Up to 10, e.g. Wi-Fi
  max_price:
    schema: { type: number, minimum: 1, maximum: 1000000000 }
    description: Average bill, in local money
  include:
    schema: { type: array, items: { type: string, enum: [link, categories, hours, contacts, features] } }
    description: More about each result
    value_aliases:
      {
        links: link,
        url: link,
        rubrics: categories,
        schedule: hours,
        opening_hours: hours,
        phone: contacts,
        website: contacts,
      }
  sort:
    from: searchPlaces.sort
    description: Order of results
  limit:
    from: searchPlaces.page_size
    default: 10
    description: Per page; default 10
    program_max: 10000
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
