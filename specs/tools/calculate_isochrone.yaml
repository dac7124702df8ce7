title: Area reachable in a time
description: >-
  Find the areas reachable from a place in given times, and which other places lie in them.
instead:
  build_route: For one trip, use build_route.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Isochrone unit. By car, 1 Matrix unit for each place of `contains` that an isochrone holds. Plus the lookup of each
  place.
uses: [buildIsochrone, getDistanceMatrix]
inputs:
  origin:
    shared: place
    required: true
    description: The starting place
  minutes:
    from: buildIsochrone.durations
    divide_by: 60
    required: true
    description: 1-5 travel times
  transport: { common: zone_transport, default: driving }
  reverse:
    from: buildIsochrone.reverse
    description: Travel to the origin instead
  departure_time: { common: departure_time }
  contains:
    shared: rowPlace
    list: { min: 0, max: 100 }
    program_max: 10000
    description: Up to 100 places to test
  include_geometry: { common: include_geometry }
sample:
  call: { origin: "Sampleton, Main Street 10", minutes: [5, 10], transport: walking }
  gives:
    origin.address: Sampleton, 10, Main Street
    origin.match: exact
    zones.length: 2
    zones[0].minutes: 5
    zones[0].reach_meters: { min: 200, max: 600 }
    zones[1].minutes: 10
    zones[1].reach_meters: { min: 600, max: 1200 }
