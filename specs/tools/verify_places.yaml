title: Verify claims about places
description: >-
  Check up to 50 claims, each any mix of name, address and coordinates; one verdict each, in order. Use it to
  clean address lists and before repeating places from memory. Absence from 2GIS is not proof that a place
  does not exist.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: For each claim, 1 or 2 Geocoder units for an address or coordinates, and 1 or 2 Places units for a name.
uses: [geocode, searchPlaces, getPlacesById]
inputs:
  claims:
    list: { min: 1, max: 50 }
    required: true
    fields:
      name:
        from: searchPlaces.q
      address:
        shared: rowPlace
      coordinates:
        shared: rowPlace
        description: lat=..,lon=..
        gathers: [latitude, longitude, lat, lon, lng]
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
