title: Addresses at a point
description: >-
  List the addresses nearest to a point, and the areas that hold it.
instead:
  search_places: For businesses, use search_places.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 Geocoder unit; up to 2 more where no address is within the radius, plus the lookup of a `point` that is not coordinates.
uses: [geocode]
inputs:
  point:
    shared: place
    required: true
    description: The place to look around
    gathers: [latitude, longitude, lat, lon, lng]
  radius:
    from: geocode.radius
    narrow: { maximum: 2000 }
    default: 300
    description: Metres; default 300
sample:
  call: { point: "lat=23.6,lon=54.4" }
  gives:
    point.match: coordinates
    areas[2].name: Sampleton
