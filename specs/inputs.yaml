# Inputs that several tools share. A tool takes one with `common: NAME` and may override any of its keys.
city:
  schema: { type: string, minLength: 1, maxLength: 200 }
  description: For places that name none
trust_coordinates:
  schema: { type: boolean }
  description: Skip the lat/lon swap check
locale:
  shared: locale
  description: As ru_KZ; usually omit
transport:
  from: buildRoute.transport
  also: [public_transport]
  default: driving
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
  default: driving
  value_aliases: *transport_aliases
matrix_transport:
  from: getDistanceMatrix.transport
  value_aliases: *transport_aliases
departure_time:
  shared: time
  description: ISO 8601 or 08:30; local at the place
route_mode:
  from: buildRoute.route_mode
avoid:
  from: buildRoute.filters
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
truck:
  description: Tonnes, metres
  # The upper bounds catch kilograms and centimetres.
  fields:
    mass:
      { from: buildRoute.params.truck.mass, narrow: &tonnes { minimum: 0, maximum: 200 }, aliases: [weight] }
    max_perm_mass: { from: buildRoute.params.truck.max_perm_mass, narrow: *tonnes }
    axle_load: { from: buildRoute.params.truck.axle_load, narrow: *tonnes }
    height: { from: buildRoute.params.truck.height, narrow: &metres { minimum: 0, maximum: 60 } }
    width: { from: buildRoute.params.truck.width, narrow: *metres }
    length: { from: buildRoute.params.truck.length, narrow: *metres }
    dangerous_cargo: { from: buildRoute.params.truck.dangerous_cargo }
    explosive_cargo: { from: buildRoute.params.truck.explosive_cargo }
include_geometry:
  schema: { type: boolean }
