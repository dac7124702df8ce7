title: Plan a trip with many stops
description: >-
  Order up to 50 stops for one traveller or up to 10 vehicles, with the time at each. Keeps windows, opening hours and
  capacity; stops that do not fit are in `unplanned`. Costs 10-15 2GIS units a stop.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  Up to 10 Matrix units a stop, or 15 with windows, opening hours, `finish_by` or several vehicles, plus the lookup of each
  place. A small trip may take up to 100 Matrix units. See [Trips](trips.md#what-it-costs).
_meta: { ui: { resourceUri: "ui://mcp-2gis/map.html" } }
uses: [getDistanceMatrix]
inputs:
  start: { shared: place, required: true, description: Where every tour starts, aliases: [origin, depot] }
  end: { shared: place, description: Default the last stop; repeat start to return, aliases: [destination] }
  stops:
    list: { min: 1, max: 50 }
    program_max: 200
    required: true
    description: Where to go
    shorthand: place
    fields:
      place:
        shared: rowPlace
        required: true
        description: Where
        aliases: [address]
        gathers: [latitude, longitude, lat, lon, lng]
      id:
        schema: { type: string, maxLength: 64 }
        description: Yours
      stay_minutes:
        schema: &stay { type: number, minimum: 0, maximum: 1440 }
        description: Time there
      earliest: { shared: time, description: "Earliest start of the stay, e.g. 10:00" }
      latest: { shared: time, description: Latest start of the stay }
      load:
        schema: &load { type: number, minimum: 0 }
        description: In the unit of capacity
        aliases: [weight, demand]
  stay_minutes: { schema: *stay, description: For stops that give none }
  departure_time: { common: departure_time }
  finish_by: { shared: time, description: When all tours must be over }
  vehicles:
    schema: { type: integer, minimum: 1, maximum: 10 }
    default: 1
    description: The most to send
  capacity: { schema: *load, description: Load for each vehicle }
  balance:
    schema: { type: boolean }
    description: Use all vehicles, to finish soonest
  keep_order:
    schema: { type: boolean }
    description: Only work out the times
  transport: { common: matrix_transport, default: driving, description: Default driving }
  avoid: { common: avoid }
  truck: { common: truck }
sample:
  call:
    {
      start: "Sampleton, Main Street 10",
      stops: [{ place: "Sampleton, Falcon Road 14" }, { place: "Sampleton, Main Street 7", id: near }],
      stay_minutes: 5,
    }
  gives:
    tours.length: 1
    tours[0].stops.length: 2
    tours[0].stops[0].id: near
    tours[0].stops[].place.match: exact
    tours[0].distance_meters: { min: 700, max: 3000 }
    unplanned.length: 0
