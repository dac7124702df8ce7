title: Build a route
description: >-
  Find a route with its distance, time, toll, and directions or transit legs.
instead:
  render_static_map: To draw it, use render_static_map.
  calculate_distance_matrix: To compare many trips, use calculate_distance_matrix.
  plan_trip: For the time at each stop, use plan_trip with keep_order.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  1 Routing unit, or up to 3 with `arrive_by` (4 where those all arrive late), plus the lookup of each place, those of
  `avoid_areas` too. A truck that has `permits` or enters their zones takes 1 more for 2GIS's list, whose price is not published.
uses: [buildRoute, buildTransitRoute, listTruckPasses]
inputs:
  points:
    shared: place
    list: { from: buildRoute.points }
    required: true
    description: 2-10 places in order; 5 on foot
  transport: { common: transport }
  departure_time: { common: departure_time }
  arrive_by:
    shared: time
    description: Finds when to leave, e.g. for Monday 03:40
  route_mode: { common: route_mode }
  avoid: { common: avoid }
  avoid_areas: { common: avoid_areas }
  truck: { common: truck }
  alternatives:
    from: buildRoute.alternative
    narrow: { maximum: 5 }
    description: How many extra routes
    aliases: [alternative]
  include_steps:
    schema: { type: boolean }
    description: Add directions
  include_geometry: { common: include_geometry }
sample:
  call: { points: ["Sampleton, Main Street 10", "Sampleton, Falcon Road 14"] }
  gives:
    points[0].address: Sampleton, 10, Main Street
    points[1].address: Sampleton, 14, Falcon Road
    points[].match: exact
    routes.length: 1
    # By the town plan, the two houses are about 1 km apart.
    routes[0].distance_meters: { min: 700, max: 3000 }
    routes[0].duration_seconds: { min: 30, max: 900 }
