title: Search for places
description: >-
  Find businesses and places by kind or name. Give `near` or `city`. `total` counts all matches.
instead:
  geocode_address: For an address, use geocode_address.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Places unit for every 10 results, plus the lookup of `near` or `city`.
uses: [searchPlaces, geocode, getPlacesById]
inputs:
  query:
    from: searchPlaces.q
    required: true
  near:
    shared: place
    description: A place. Alone it only ranks; an area is searched whole
    gathers: [latitude, longitude, lat, lon, lng]
  radius:
    from: searchPlaces.radius
    narrow: { minimum: 1 }
    description: Metres
  sort:
    from: searchPlaces.sort
  limit:
    from: searchPlaces.page_size
    default: 10
    aliases: [page_size]
  page:
    from: searchPlaces.page
    narrow: { maximum: 100 }
    default: 1
  city: { common: city }
  trust_coordinates: { common: trust_coordinates }
  locale: { common: locale }
