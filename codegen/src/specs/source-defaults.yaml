# Stands in for what specs/sources.yaml leaves out where it was written for version 0.1.0.
hosts:
  catalog: { url: "https://catalog.api.2gis.com" }
  routing: { url: "https://routing.api.2gis.com", key_variables: [DGIS_ROUTING_API_KEY, ROUTING_API_KEY] }
  static: { url: "https://static.maps.2gis.com", units_per_minute: 3000 }
  tiles: { url: "https://tile0.maps.2gis.com", units_per_minute: 3000 }
key_checks:
  searchPlaces: { query: { q: "Москва, кафе", page_size: 1 } }
  geocode: { query: { lat: 55.7558, lon: 37.6173, page_size: 1 } }
  buildRoute:
    body:
      points: [{ lat: 55.7558, lon: 37.6173, type: stop }, { lat: 55.7601, lon: 37.6186, type: stop }]
      transport: driving
  buildIsochrone: { body: { start: { lat: 55.7558, lon: 37.6173 }, durations: [600], transport: walking } }
  getDistanceMatrix:
    query: { version: "2.0" }
    body:
      { points: [{ lat: 55.7558, lon: 37.6173 }, { lat: 55.7601, lon: 37.6186 }], sources: [0], targets: [1] }
  renderMap: { query: { s: 120x90, c: "55.7558,37.6173", z: 12 } }
  getTile: skip
raster-tiles:
  origin: transcribed
  reference: https://docs.2gis.com/maps/others/rastertiles/overview
  release_notes: none
  sha256: 25c9fb4f53c1b07cc0816fbb301ee9e7f54d13c0e571bf2bd04a32c38ce401e8
  host: tiles
  service: tiles
  operations:
    getTile: GET /v2/tiles/{tileset}/{z}/{x}/{y}.png
