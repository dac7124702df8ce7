title: Area reachable in a time
description: >-
  The zones reachable from a place within 1-5 travel times, and which of up to 100 places (`contains`) lie in them.
instead:
  build_route: For one trip, use build_route.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Isochrone unit, plus the lookup of each place.
uses: [buildIsochrone, geocode, searchPlaces, getPlacesById]
inputs:
  origin:
    shared: place
    required: true
  minutes:
    from: buildIsochrone.durations
    divide_by: 60
    required: true
  transport: { common: zone_transport }
  reverse:
    from: buildIsochrone.reverse
    description: Travel to the origin
  departure_time: { common: departure_time }
  contains:
    shared: rowPlace
    list: { min: 0, max: 100 }
  include_geometry: { common: include_geometry }
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
