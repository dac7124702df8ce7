title: Details of a place
description: >-
  Get one place's hours, whether it is open, contacts, features, rating, postcode, entrances and nearest stations,
  or a stop's lines.
instead:
  search_places: To find one, use search_places.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Places unit, or 2 for a metro station whose record does not name its line, plus the lookup of an address or of coordinates.
uses: [getPlacesById]
inputs:
  place:
    shared: place
    required: true
    description: Best as a ref
    aliases: [ref]
  open_at:
    shared: time
    description: When to check that it is open, in local time, e.g. Monday 15:00; default now
sample:
  call: { place: "Wellspring, Sampleton" }
  gives:
    place.name: Wellspring, pharmacy
    local_time: { pattern: '\+04:00$' }
