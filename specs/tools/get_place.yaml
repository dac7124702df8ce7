title: Details of a place
description: >-
  One place's hours, whether it is open now, contacts, categories, rating and nearest stations.
instead:
  search_places: To find one, use search_places.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Places unit, plus the lookup of an address or of coordinates.
uses: [getPlacesById, searchPlaces, geocode]
inputs:
  place:
    shared: place
    required: true
    aliases: [ref]
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
