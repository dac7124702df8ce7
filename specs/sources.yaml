# Where requests go. DGIS_<NAME>_URL overrides a host's address. A key in one of `key_variables` wins over the
# main key there, and `units_per_minute` is 2GIS's limit for each service on the host, where that is not 600.
hosts:
  catalog:
    url: https://catalog.api.2gis.com
  routing:
    url: https://routing.api.2gis.com
    key_variables: [ DGIS_ROUTING_API_KEY, ROUTING_API_KEY ]
  static:
    url: https://static.maps.2gis.com
    units_per_minute: 3000
  tiles:
    url: https://tile0.maps.2gis.com
    units_per_minute: 3000

# One cheap request for each service, by operation, which `doctor` and `auth_probe` send. The points are in central
# Moscow. Any answer about them, "nothing there" included, shows that the key got through.
key_checks:
  searchPlaces:
    query: { q: "Москва, кафе", page_size: 1 }
  geocode:
    query: { <<: &from { lat: 55.7558, lon: 37.6173 }, page_size: 1 }
  buildRoute:
    body:
      points: [ { <<: *from, type: stop }, { <<: &to { lat: 55.7601, lon: 37.6186 }, type: stop } ]
      transport: driving
  buildIsochrone:
    body: { start: *from, durations: [ 600 ], transport: walking }
  getDistanceMatrix:
    query: { version: "2.0" }
    body: { points: [ *from, *to ], sources: [ 0 ], targets: [ 1 ] }
  renderMap:
    query: { s: 120x90, c: "55.7558,37.6173", z: 12 }
  # No tool needs tiles, so a key without them is sound. The live map says by itself when they are refused.
  getTile: skip

# The vendored specs. For each: where it came from, 2GIS's release notes and the date up to which they were
# checked, its hash, the host that serves it, the service that 2GIS bills it under, and our names for the
# operations that tools use.
places:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/reference/3.0/items
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/search/places/releases.mdx
  checked: 2025-12-01
  sha256: b54cb7c2a5a7a583aebaa5518c02113671f1bdf18caf0bd48a65fd1ea7060d4b
  host: catalog
  service: places
  operations:
    searchPlaces: GET /3.0/items
places-by-id:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/places/examples/additional
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/search/places/releases.mdx
  checked: 2025-12-01
  sha256: fb42a914c5f54e59292e953795199f977498b91ef32c6cc2cbd893fe57295344
  host: catalog
  service: places
  operations:
    getPlacesById: GET /3.0/items/byid
geocoder:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/search/geocoder/reference/3.0/items/geocode
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/search/geocoder/releases.mdx
  checked: 2025-12-01
  sha256: 4962576262adb496a3394a5bd017e32ec34ca83207a86aa3b0ebe35897e10774
  host: catalog
  service: geocoder
  operations:
    geocode: GET /3.0/items/geocode
routing:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/routing/overview
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/navigation/routing/releases.mdx
  checked: 2026-10-01
  sha256: e92766e84aa78d668a38742c554780e655c6e95f99b04b00e9237b960d62cc89
  host: routing
  service: routing
  operations:
    buildRoute: POST /routing/7.0.0/global
  # 2GIS also takes a list of pairs of points there, with other limits. We send one route.
  branches:
    buildRoute: points[].lat
isochrone:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/isochrone/overview
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/navigation/isochrone/releases.mdx
  checked: 2026-03-02
  sha256: 915bedc1ecadb36208b9320650ea0b93b1183a79c0e6f3d551bf306a17b79eab
  host: routing
  service: isochrone
  operations:
    buildIsochrone: POST /isochrone/2.0.0
static-map:
  origin: transcribed
  reference: https://docs.2gis.com/en/maps/others/static/reference
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/maps/others/static/releases.mdx
  checked: 2025-12-12
  sha256: 566315224c3e594427481b3105b58cbaf90858d9aaa7b7fcec81904b37c8fd40
  host: static
  service: static
  operations:
    renderMap: GET /2.0
public-transport:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/routing/reference/public_transport
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/navigation/routing/releases.mdx
  checked: 2026-10-01
  sha256: 624275334bbcc8a9e41988984e01d5788af4c5ebc85eb083893c7ea77b108fc9
  host: routing
  service: routing
  operations:
    buildTransitRoute: POST /public_transport/2.0
truck-passes:
  origin: transcribed
  reference: https://docs.2gis.com/api/navigation/routing/reference/truck_passes
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/navigation/routing/releases.mdx
  checked: 2026-10-01
  sha256: 792927206f7e1341cf4cebebf323f666eb9d7973ff808c3a906ef2047a6d95f6
  host: routing
  service: routing
  operations:
    listTruckPasses: GET /truck_passes/1.0.0/global
distance-matrix:
  origin: transcribed
  reference: https://docs.2gis.com/en/api/navigation/distance-matrix/start
  release_notes: https://raw.githubusercontent.com/2gis/docs-mirror/HEAD/docs/api/navigation/distance-matrix/releases.mdx
  checked: 2025-12-01
  sha256: f9e3a13adb1a9464afb8f9c14b7c8259fd596bb39848fdd994bad93e5f5ab17b
  host: routing
  service: matrix
  operations:
    getDistanceMatrix: POST /get_dist_matrix
raster-tiles:
  origin: transcribed
  reference: https://docs.2gis.com/maps/others/rastertiles/overview
  release_notes: none
  sha256: 25c9fb4f53c1b07cc0816fbb301ee9e7f54d13c0e571bf2bd04a32c38ce401e8
  host: tiles
  service: tiles
  operations:
    getTile: GET /v2/tiles/{tileset}/{z}/{x}/{y}.png
