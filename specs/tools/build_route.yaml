title: Build a route
description: >-
  Distance, time, toll and directions or transit legs through 2-10 places in order (5 on foot). A place is an address, a name,
  a ref, a 2GIS link or lat=..,lon=..; never guess coordinates.
instead:
  render_static_map: To draw it, use render_static_map.
  calculate_distance_matrix: To compare many trips, use calculate_distance_matrix.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Routing unit, or up to 3 with `arrive_by`, plus the lookup of each place.
uses: [buildRoute, buildTransitRoute, geocode, searchPlaces, getPlacesById]
inputs:
  points:
    shared: place
    list: { from: buildRoute.points }
    required: true
  transport: { common: transport }
  departure_time: { common: departure_time }
  arrive_by:
    shared: time
    description: Finds when to leave; e.g. Monday 03:40
  route_mode: { common: route_mode }
  avoid: { common: avoid }
  truck: { common: truck }
  alternatives:
    from: buildRoute.alternative
    narrow: { maximum: 5 }
    description: Extra routes
    aliases: [alternative]
  include_steps:
    schema: { type: boolean }
  include_geometry: { common: include_geometry }
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
