title: Travel times between many places
description: >-
  Time and distance from 1-50 origins to 1-50 destinations, ranked in `nearest`. Each cell costs a 2GIS unit; 600 at most.
instead:
  build_route: For directions, use build_route.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Matrix unit for each cell (origins times destinations), plus the lookup of each place.
uses: [getDistanceMatrix, geocode, searchPlaces, getPlacesById]
inputs:
  origins:
    shared: rowPlace
    list: { min: 1, max: 50 }
    required: true
  destinations:
    shared: rowPlace
    list: { min: 1, max: 50 }
    required: true
  transport:
    common: matrix_transport
    required: true
    aliases: [route_type]
  departure_time: { common: departure_time }
  avoid: { common: avoid }
  truck: { common: truck }
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
