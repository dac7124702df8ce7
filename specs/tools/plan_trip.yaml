title: Plan a trip with many stops
description: >-
  Order up to 50 stops for one traveller or a fleet, with the time at each in that hour's traffic. Keeps windows, opening
  hours and capacity; stops that do not fit are in `unplanned`. Costs 10-15 2GIS units a stop.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: >-
  Up to 10 Matrix units a stop, or 15 with windows, opening hours, `finish_by` or several vehicles, plus the lookup of each
  place. A pick-up counts as a stop, and `any` as four, with up to 3 Places units. A small trip may take up to 100 Matrix units. See [Trips](trips.md#what-it-costs).
_meta: { ui: { resourceUri: "ui://mcp-2gis/map.html" } }
uses: [getDistanceMatrix]
inputs:
  start: { shared: place, required: true, description: Where tours start, aliases: [origin, depot] }
  end: { shared: place, description: Default the last stop; repeat start to return, aliases: [destination] }
  stops:
    list: { min: 1, max: 50 }
    program_max: 2000
    required: true
    description: Where to go
    shorthand: place
    fields:
      place:
        shared: rowPlace
        description: Where
        aliases: [address]
        gathers: [latitude, longitude, lat, lon, lng]
      any:
        schema: { type: string, minLength: 1, maxLength: 200 }
        description: "Or a kind, e.g. pharmacy"
      id:
        schema: &name { type: string, maxLength: 64 }
        description: Yours
      stay_minutes: &stay
        schema: &minutes { type: number, minimum: 0, maximum: 1440 }
        hide_limits: true
        description: Time there
      earliest: { shared: time, description: "Earliest start of the stay, e.g. 10:00" }
      latest: { shared: time, description: Latest start }
      windows:
        list: { min: 1, max: 10 }
        description: Or any of up to 10
        fields: &window
          earliest: { shared: time, description: From }
          latest: { shared: time, description: To }
      load:
        schema: &load { type: number, minimum: 0 }
        hide_limits: true
        description: In the unit of capacity
        aliases: [weight, demand]
      volume: { schema: *load, hide_limits: true, description: Second load }
      pickup:
        description: Fetch the load here first
        shorthand: place
        fields:
          place: { shared: rowPlace, required: true, description: Where, aliases: [address] }
          stay_minutes: *stay
          <<: *window
      needs:
        schema: &skills { type: array, items: { type: string } }
        description: Vehicle skills
        aliases: [skills]
      priority:
        schema: { type: integer, minimum: 1, maximum: 10 }
        description: Higher is served first
      vehicle: { schema: *name, description: Id or number that must take it }
  stay_minutes: { schema: *minutes, hide_limits: true, description: For stops that give none }
  departure_time: { common: departure_time, description: "Earliest; local time, ISO 8601 or 08:30" }
  finish_by: { shared: time, description: When tours must be over }
  vehicles:
    schema: { type: integer, minimum: 1, maximum: 10 }
    program_max: 500
    description: The most to send
  capacity: { schema: *load, hide_limits: true, description: Load for each vehicle }
  fleet:
    list: { min: 1, max: 10 }
    program_max: 500
    description: Or up to 10 kinds of vehicle; gaps come from the trip
    fields:
      id: { schema: *name, description: Name }
      count: { schema: { type: integer, minimum: 1, maximum: 500 }, description: How many }
      start: { shared: place, description: Depot }
      end: { shared: place, description: Last place }
      capacity: { schema: *load, hide_limits: true, description: Most load }
      volume: { schema: *load, hide_limits: true, description: Most volume }
      skills: { schema: *skills, description: E.g. cold }
      departure_time: { shared: time, description: Shift start }
      finish_by: { shared: time, description: Shift end }
      max_hours: { schema: *load, hide_limits: true, description: Longest tour }
      break:
        description: Starts in this window
        fields:
          minutes: { schema: *minutes, hide_limits: true, required: true, description: Length }
          earliest: { shared: time, description: From }
          latest: { shared: time, required: true, description: To }
      reload_minutes: { schema: *minutes, hide_limits: true, description: May reload at start }
  minimise:
    schema: { type: string, enum: [time, travel] }
    description: Default time, with waiting
    aliases: [minimize]
  balance:
    schema: { type: boolean }
    description: Use all vehicles, to finish soonest
  keep_order:
    schema: { type: boolean }
    description: Only work out the times
  transport: { common: matrix_transport, default: driving, description: Default driving }
  avoid: { common: avoid }
  avoid_areas: { common: avoid_areas }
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
