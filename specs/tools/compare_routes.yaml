title: Compare transports and departures
description: Rank one trip by several transports and departure times, quickest first.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Routing unit for each transport at each time, plus the lookup of each place. Walking, bicycle and scooter take 1 each
  for all times. A truck may take 1 more, as in `build_route`.
uses: [buildRoute, buildTransitRoute, listTruckPasses]
inputs:
  points:
    shared: place
    list: { from: buildRoute.points }
    required: true
    description: 2-10 places in order
  transports:
    common: transport
    list: { min: 1, max: 5 }
    program_max: 9
    default: [driving]
    description: 1-5; default driving
    aliases: [transport]
  departure_times:
    shared: time
    list: { min: 1, max: 6 }
    program_max: 48
    description: 1-6 local times, e.g. 08:30
    aliases: [departure_time]
  avoid: { common: avoid }
  avoid_areas: { common: avoid_areas }
  truck: { common: truck }
sample:
  call: { points: ["Sampleton, Main Street 10", "Sampleton, Falcon Road 14"], transports: [walking, driving] }
  gives:
    points[].match: exact
    options.length: 2
    options[0].transport: driving
    # By the town plan, the two houses are about 1 km apart.
    options[].distance_meters: { min: 700, max: 3000 }
    options[1].slower_by_seconds: { min: 300, max: 2000 }
