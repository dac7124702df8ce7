# Inputs that several tools share. A tool takes one with `common: NAME` and may override any of its keys.
# A tool that takes a place gets the first three without asking.
city:
  schema: { type: string, minLength: 1, maxLength: 200 }
  description: Town for places that name none
trust_coordinates:
  schema: { type: boolean }
  description: Skip the swap check
locale:
  shared: locale
  description: Rarely, e.g. ru_KZ
transport:
  from: buildRoute.transport
  also: [public_transport]
  default: driving
  description: Default driving
  value_aliases: &transport_aliases
    car: driving
    drive: driving
    auto: driving
    pedestrian: walking
    walk: walking
    foot: walking
    bike: bicycle
    cycling: bicycle
    bicycling: bicycle
    lorry: truck
    transit: public_transport
zone_transport:
  from: buildIsochrone.transport
  description: Default driving
  value_aliases: *transport_aliases
matrix_transport:
  from: getDistanceMatrix.transport
  description: How to travel
  value_aliases: *transport_aliases
departure_time:
  shared: time
  description: Local time, ISO 8601 or 08:30
route_mode:
  from: buildRoute.route_mode
  description: Default fastest
avoid:
  from: buildRoute.filters
  # 2GIS's reference also takes one name as a string.
  branch: array
  description: Where possible
  aliases: [filters]
  value_aliases:
    toll: toll_road
    tolls: toll_road
    toll_roads: toll_road
    ferries: ferry
    highways: highway
    dirt_roads: dirt_road
    unpaved: dirt_road
    stairs: ban_stairway
avoid_areas:
  shared: rowPlace
  list: { min: 0, max: 10 }
  program_max: 25
  description: Up to 10 zones or places
truck:
  description: For transport truck
  # The upper bounds catch kilograms and centimetres.
  fields:
    mass:
      from: buildRoute.params.truck.mass
      <<: &tonnes { narrow: { minimum: 0, maximum: 200 }, hide_limits: true, description: Tonnes }
      aliases: [weight]
    max_perm_mass: { from: buildRoute.params.truck.max_perm_mass, <<: *tonnes, description: Permitted tonnes }
    axle_load: { from: buildRoute.params.truck.axle_load, <<: *tonnes }
    height:
      from: buildRoute.params.truck.height
      <<: &metres { narrow: { minimum: 0, maximum: 60 }, hide_limits: true, description: Metres }
    width: { from: buildRoute.params.truck.width, <<: *metres }
    length: { from: buildRoute.params.truck.length, <<: *metres }
    dangerous_cargo: { from: buildRoute.params.truck.dangerous_cargo, description: On board }
    explosive_cargo: { from: buildRoute.params.truck.explosive_cargo, description: On board }
    permits:
      schema: { type: array, items: { type: string, minLength: 1, maxLength: 200 } }
      description: By name
      aliases: [permit, passes]
include_geometry:
  schema: { type: boolean }
  description: Add GeoJSON; long
