title: Verify claims about places
description: >-
  Check claims about places, with one verdict each, in order. Use it to clean address lists and before repeating
  places from memory. Absence from 2GIS is not proof that a place
  does not exist.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: For each claim, 1 or 2 Geocoder units for an address or coordinates, and 1 or 2 Places units for a name.
uses: [geocode, searchPlaces]
inputs:
  claims:
    list: { min: 1, max: 50 }
    program_max: 10000
    required: true
    description: Up to 50, each with any of its fields
    shorthand: address
    fields:
      id:
        schema: { type: string, maxLength: 64 }
        description: Yours; returned as given
      name:
        from: searchPlaces.q
        description: Of a business or landmark
      address:
        shared: rowPlace
        description: With its town
      coordinates:
        shared: rowPlace
        description: lat=..,lon=..
        gathers: [latitude, longitude, lat, lon, lng]
sample:
  call: { claims: [{ address: "Sampleton, Main Street 10" }] }
  gives:
    results.length: 1
    summary.confirmed: 1
    results[0].verdict: confirmed
    results[0].place.address: Sampleton, 10, Main Street
    results[0].place.match: exact
