title: Travel times between many places
description: >-
  Get the time and distance from every origin to every destination, ranked in `nearest` and, for a fair meeting point
  (people as origins), in `destinations_by_worst_time`. Each pair costs a 2GIS unit; 600 pairs at most.
instead:
  build_route: For directions, use build_route.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Matrix unit for each cell (origins times destinations), plus the lookup of each place.
uses: [getDistanceMatrix]
inputs:
  origins:
    shared: rowPlace
    list: { min: 1, max: 50 }
    program_max: 500
    required: true
    description: 1-50 places
  destinations:
    shared: rowPlace
    list: { min: 1, max: 50 }
    program_max: 500
    required: true
    description: 1-50 places
  transport:
    common: matrix_transport
    required: true
    aliases: [route_type]
  departure_time: { common: departure_time }
  avoid: { common: avoid }
  avoid_areas: { common: avoid_areas }
  truck: { common: truck }
sample:
  call:
    {
      origins: ["Sampleton, Main Street 10"],
      destinations: ["Sampleton, Falcon Road 14"],
      transport: driving,
    }
  gives:
    origins[].address: Sampleton, 10, Main Street
    origins[].match: exact
    matrix[][].status: OK
    matrix[0][0].distance_meters: { min: 700, max: 3000 }
    matrix[0][0].duration_seconds: { min: 30, max: 900 }
    nearest[].distance_meters: { min: 700, max: 3000 }
    nearest[].duration_seconds: { min: 30, max: 900 }
