# The vendored specs. For each: where it came from, its hash, the host that serves it, the service that
# 2GIS bills it under, and our names for the operations that tools use.
places:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/reference/3.0/items
  sha256: 98fd721547786afcb65058ce620ed2a0f2ce4e38a5c5572a6519501dc8a32520
  host: catalog
  service: places
  operations:
    searchPlaces: GET /3.0/items
places-by-id:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/examples/additional
  sha256: 89bdce5c3b9f91711ffc286dc658c983f9130e29e488f81413affb7b804274da
  host: catalog
  service: places
  operations:
    getPlacesById: GET /3.0/items/byid
geocoder:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/geocoder/reference/3.0/items/geocode
  sha256: b1dc66be03747929361c90e6772aa5f89da66d35632fc3a4c60ab287f1df5e90
  host: catalog
  service: geocoder
  operations:
    geocode: GET /3.0/items/geocode
routing:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/routing/overview
  sha256: 832d4c288da90bc418bd69765c8394a2f52ef65962d7c93df16485bbd91d337f
  host: routing
  service: routing
  operations:
    buildRoute: POST /routing/7.0.0/global
isochrone:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/isochrone/overview
  sha256: 15b600c906fd0f9f509f90670919a5eadb400d99d0e0f9ce178b9943699dc9cd
  host: routing
  service: isochrone
  operations:
    buildIsochrone: POST /isochrone/2.0.0
static-map:
  origin: transcribed
  reference: https://docs.2gis.com/en/maps/others/static/reference
  sha256: 566315224c3e594427481b3105b58cbaf90858d9aaa7b7fcec81904b37c8fd40
  host: static
  service: static
  operations:
    renderMap: GET /2.0
