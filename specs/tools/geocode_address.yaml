title: Geocode an address
description: >-
  Find an address or a named place. Only `match: exact` is what you asked for.
  Other tools take addresses directly, so do not geocode first.
instead:
  search_places: For a kind of place, use search_places.
  verify_places: For a list, use verify_places.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Geocoder unit for an address, or 1 Places unit for a name; 1 more where a city must be checked.
uses: [geocode]
inputs:
  address:
    shared: place
    required: true
    description: The place to find
  limit:
    schema: { type: integer, minimum: 1, maximum: 10 }
    default: 5
    description: Most matches; default 5
    aliases: [page_size]
sample:
  call: { address: "Sampleton, Main Street 10" }
  gives:
    match: exact
    items[0].address: Sampleton, 10, Main Street
    items[0].match: exact
    items[0].ref: { pattern: '^2gis:\d+$' }
