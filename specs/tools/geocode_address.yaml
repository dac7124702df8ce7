title: Geocode an address
description: >-
  Find an address or a named place. Check `match` before using it: only `exact` is what you asked for.
  Other tools take addresses directly; no need to geocode first.
instead:
  search_places: For a kind of place, use search_places.
  verify_places: For a list, use verify_places.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Geocoder unit for an address, or 1 Places unit for a name; 1 more where a city must be checked.
uses: [geocode, searchPlaces, getPlacesById]
inputs:
  address:
    shared: place
    required: true
  limit:
    schema: { type: integer, minimum: 1, maximum: 10 }
    default: 5
    aliases: [page_size]
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
