title: Compare what lies around places
description: >-
  Count places of several kinds around each of several sites, with the nearest of those counted.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Places unit for each place and kind. With `within_minutes`, also 1 Isochrone unit for each place. With that,
  `transport` or `departure_time`, at most 3 Matrix units for each place and kind. By car with `within_minutes`, 1 for each
  place counted instead, where a kind fits in one page: 50, or 10 on a demo key. Plus the lookup of each place.
uses: [searchPlaces, buildIsochrone, getDistanceMatrix]
inputs:
  places:
    shared: rowPlace
    list: { min: 1, max: 10 }
    program_max: 1000
    required: true
    description: 1-10 sites
  categories:
    from: searchPlaces.q
    narrow: { maxLength: 100 }
    list: { min: 1, max: 8 }
    required: true
    description: 1-8 kinds, e.g. pharmacy
  within_minutes:
    schema: { type: integer, minimum: 1, maximum: 60 }
    description: Travel time; give this or radius
  transport: { common: zone_transport, description: Adds travel times; default driving }
  departure_time: { common: departure_time }
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres in a straight line
sample:
  call:
    places: ["Sampleton, Main Street 9", "Sampleton, Falcon Road 14"]
    categories: [pharmacy]
    within_minutes: 3
    transport: walking
  gives:
    areas[].place.match: exact
    # Each of the two houses has a pharmacy of its own, and no other so close.
    areas[].categories[].count: 1
    areas[].categories[].complete: true
    areas[].categories[].nearest.distance_meters: 0
