// Generated from specs/ by `pnpm codegen`. Do not edit.

export const SAMPLES = {
  auth_probe: { call: {}, gives: { 'services[].status': 'ok' } },
  build_route: {
    call: { points: ['Sampleton, Main Street 10', 'Sampleton, Falcon Road 14'] },
    gives: {
      'points[0].address': 'Sampleton, 10, Main Street',
      'points[1].address': 'Sampleton, 14, Falcon Road',
      'points[].match': 'exact',
      'routes.length': 1,
      'routes[0].distance_meters': { min: 700, max: 3000 },
      'routes[0].duration_seconds': { min: 30, max: 900 },
    },
  },
  calculate_distance_matrix: {
    call: {
      origins: ['Sampleton, Main Street 10'],
      destinations: ['Sampleton, Falcon Road 14'],
      transport: 'driving',
    },
    gives: {
      'origins[].address': 'Sampleton, 10, Main Street',
      'origins[].match': 'exact',
      'matrix[][].status': 'OK',
      'matrix[0][0].distance_meters': { min: 700, max: 3000 },
      'matrix[0][0].duration_seconds': { min: 30, max: 900 },
      'nearest[].distance_meters': { min: 700, max: 3000 },
      'nearest[].duration_seconds': { min: 30, max: 900 },
    },
  },
  calculate_isochrone: {
    call: { origin: 'Sampleton, Main Street 10', minutes: [5, 10], transport: 'walking' },
    gives: {
      'origin.address': 'Sampleton, 10, Main Street',
      'origin.match': 'exact',
      'zones.length': 2,
      'zones[0].minutes': 5,
      'zones[0].reach_meters': { min: 200, max: 600 },
      'zones[1].minutes': 10,
      'zones[1].reach_meters': { min: 600, max: 1200 },
    },
  },
  compare_areas: {
    call: {
      places: ['Sampleton, Main Street 9', 'Sampleton, Falcon Road 14'],
      categories: ['pharmacy'],
      within_minutes: 3,
      transport: 'walking',
    },
    gives: {
      'areas[].place.match': 'exact',
      'areas[].categories[].count': 1,
      'areas[].categories[].complete': true,
      'areas[].categories[].nearest.distance_meters': 0,
    },
  },
  compare_routes: {
    call: {
      points: ['Sampleton, Main Street 10', 'Sampleton, Falcon Road 14'],
      transports: ['walking', 'driving'],
    },
    gives: {
      'points[].match': 'exact',
      'options.length': 2,
      'options[0].transport': 'driving',
      'options[].distance_meters': { min: 700, max: 3000 },
      'options[1].slower_by_seconds': { min: 300, max: 2000 },
    },
  },
  geocode_address: {
    call: { address: 'Sampleton, Main Street 10' },
    gives: {
      match: 'exact',
      'items[0].address': 'Sampleton, 10, Main Street',
      'items[0].match': 'exact',
      'items[0].ref': { pattern: '^2gis:\\d+$' },
    },
  },
  get_place: {
    call: { place: 'Wellspring, Sampleton' },
    gives: { 'place.name': 'Wellspring, pharmacy', local_time: { pattern: '\\+04:00$' } },
  },
  plan_trip: {
    call: {
      start: 'Sampleton, Main Street 10',
      stops: [{ place: 'Sampleton, Falcon Road 14' }, { place: 'Sampleton, Main Street 7', id: 'near' }],
      stay_minutes: 5,
    },
    gives: {
      'tours.length': 1,
      'tours[0].stops.length': 2,
      'tours[0].stops[0].id': 'near',
      'tours[0].stops[].place.match': 'exact',
      'tours[0].distance_meters': { min: 700, max: 3000 },
      'unplanned.length': 0,
    },
  },
  render_static_map: {
    call: { route_points: ['Sampleton, Main Street 10', 'Sampleton, Falcon Road 14'] },
    gives: {
      'markers[0].address': 'Sampleton, 10, Main Street',
      'markers[1].address': 'Sampleton, 14, Falcon Road',
      'markers[].match': 'exact',
      'route.distance_meters': { min: 700, max: 3000 },
      'route.duration_seconds': { min: 30, max: 900 },
    },
  },
  reverse_geocode: {
    call: { point: 'lat=23.6,lon=54.4' },
    gives: { 'point.match': 'coordinates', 'areas[2].name': 'Sampleton' },
  },
  search_places: {
    call: { query: 'pharmacy', near: 'Sampleton, Main Street 10' },
    gives: {
      'center.address': 'Sampleton, 10, Main Street',
      'center.match': 'exact',
      total: 3,
      complete: true,
    },
  },
  verify_places: {
    call: { claims: [{ address: 'Sampleton, Main Street 10' }] },
    gives: {
      'results.length': 1,
      'summary.confirmed': 1,
      'results[0].verdict': 'confirmed',
      'results[0].place.address': 'Sampleton, 10, Main Street',
      'results[0].place.match': 'exact',
    },
  },
};
