title: Draw a map
description: >-
  Draw a PNG map fitted to up to 50 numbered markers, a real route through 2-10 places and 1-5 zones, with a legend.
  Places are addresses, names or refs. Use it only to show the user something.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Static unit, 1 Routing unit for a route, 1 Isochrone unit for zones, plus the lookup of each place.
result: picture
uses: [renderMap, buildRoute, buildTransitRoute, buildIsochrone, geocode, searchPlaces, getPlacesById]
inputs:
  markers:
    shared: marker
    list: { min: 0, max: 50 }
  route_points:
    shared: place
    list: { from: buildRoute.points }
  isochrone_origin:
    shared: place
  isochrone_minutes:
    from: buildIsochrone.durations
    divide_by: 60
  transport: { common: transport }
  departure_time: { common: departure_time }
  route_mode: { common: route_mode }
  avoid: { common: avoid }
  truck: { common: truck }
  center:
    shared: place
  zoom:
    from: renderMap.z
  width:
    schema: { type: integer, minimum: 120, maximum: 1280 }
    default: 640
  height:
    schema: { type: integer, minimum: 90, maximum: 1280 }
    default: 480
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
