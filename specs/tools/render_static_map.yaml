title: Draw a map
description: >-
  Draw a PNG map and legend of markers, a route, a search, isochrones or zones. Use it only to show the user.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Static unit (2 for a picture over 700 KB, which is drawn again at half the size), 1 Routing unit for a route (a truck may take 2), 1 Isochrone unit for isochrones, 1 Places unit for a search (up to 5 on a demo key), plus the lookup of each place. A live map [costs more](map.md#what-a-view-costs).
result: picture
_meta: { ui: { resourceUri: "ui://mcp-2gis/map.html" } }
uses:
  [renderMap, buildRoute, buildTransitRoute, listTruckPasses, buildIsochrone, searchPlaces, getDistanceMatrix]
inputs:
  markers:
    shared: marker
    list: { min: 0, max: 50 }
    description: Up to 50 places, numbered in the result
  route_points:
    shared: place
    list: { from: buildRoute.points }
    description: 2-10 places to route through
  isochrone_origin:
    shared: place
    description: A place
  isochrone_minutes:
    from: buildIsochrone.durations
    divide_by: 60
    description: 1-5 travel times
  search:
    from: searchPlaces.q
    description: What to find
    aliases: [query]
  near:
    shared: place
    description: Where to search
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres from near
  inside:
    shared: rowPlace
    description: Or a district or zone
  zones:
    schema: { type: string, minLength: 1 }
    list: { min: 1, max: 10 }
    description: Up to 10 zone names
  transport: { common: transport }
  departure_time: { common: departure_time }
  route_mode: { common: route_mode }
  avoid: { common: avoid }
  avoid_areas: { common: avoid_areas }
  truck: { common: truck }
  center:
    shared: place
    description: A place; omit to fit all
  zoom:
    from: renderMap.z
    description: Omit to fit all
  width:
    schema: { type: integer, minimum: 120, maximum: 1280 }
    default: 640
    description: Pixels
  height:
    schema: { type: integer, minimum: 90, maximum: 1280 }
    default: 480
    description: Pixels
sample:
  call: { route_points: ["Sampleton, Main Street 10", "Sampleton, Falcon Road 14"] }
  gives:
    markers[0].address: Sampleton, 10, Main Street
    markers[1].address: Sampleton, 14, Falcon Road
    markers[].match: exact
    route.distance_meters: { min: 700, max: 3000 }
    route.duration_seconds: { min: 30, max: 900 }
