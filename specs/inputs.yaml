# Inputs that several tools share. A tool takes one with `common: NAME` and may override any of its keys.
city:
  schema: { type: string, minLength: 1, maxLength: 200 }
  description: For places that name none
trust_coordinates:
  schema: { type: boolean }
locale:
  shared: locale
transport:
  from: buildRoute.transport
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
include_geometry:
  schema: { type: boolean }
