# The vendored specs. For each: where it came from, its hash, the host that serves it, the service that
# 2GIS bills it under, and our names for the operations that tools use.
places:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/reference/3.0/items
  sha256: 6416290a75bb593e60b4b56b8952c9c45d860dc3b845e3ccccb8ac9e8959ac5f
  host: catalog
  service: places
  operations:
    searchPlaces: GET /3.0/items
places-by-id:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/examples/additional
  sha256: f264c05bac54b13d4e960449ce9de7764f9a22073c5aa58d8e460b27b9e9656d
  host: catalog
  service: places
  operations:
    getPlacesById: GET /3.0/items/byid
geocoder:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/geocoder/reference/3.0/items/geocode
  sha256: 4962576262adb496a3394a5bd017e32ec34ca83207a86aa3b0ebe35897e10774
  host: catalog
  service: geocoder
  operations:
    geocode: GET /3.0/items/geocode
routing:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/routing/overview
  sha256: 852c3981e183602c8378d98ee69a0338c7d06b6d9085fc9e09fe599f30c2db23
  host: routing
  service: routing
  operations:
    buildRoute: POST /routing/7.0.0/global
isochrone:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/isochrone/overview
  sha256: 915bedc1ecadb36208b9320650ea0b93b1183a79c0e6f3d551bf306a17b79eab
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
public-transport:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/routing/reference/public_transport
  sha256: 2f756c76534f5184bba3cbf76cdce1ac681ffc9bb2bf4f8709ee127659726c82
  host: routing
  service: routing
  operations:
    buildTransitRoute: POST /public_transport/2.0
distance-matrix:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/distance-matrix/start
  sha256: deafaf975fff4c15ca22fac0e4f87aa10365415f667822a9a33c2f9a0f42a04d
  host: routing
  service: matrix
  operations:
    getDistanceMatrix: POST /get_dist_matrix
