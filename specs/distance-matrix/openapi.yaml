openapi: 3.0.3
info:
  title: 2GIS Distance Matrix API
  version: "2.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://routing.api.2gis.com
paths:
  /get_dist_matrix:
    post:
      summary: Get the distance and time from each source to each target
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
        - name: version
          in: query
          required: true
          description: The API version.
          schema: { type: string, default: "2.0" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [points, sources, targets]
              properties:
                points: { type: array, minItems: 1, description: At most 2000 km apart., items: { $ref: "#/components/schemas/Point" } }
                sources: { type: array, minItems: 1, maxItems: 25, description: Indexes into points., items: { type: integer, minimum: 0 } }
                targets: { type: array, minItems: 1, maxItems: 25, description: Indexes into points., items: { type: integer, minimum: 0 } }
                transport:
                  type: string
                  enum: [driving, walking, bicycle, public_transport, taxi, scooter, motorcycle, truck]
                  default: driving
                type: { type: string, enum: [jam, statistics, shortest], default: jam }
                start_time: { type: string, format: date-time }
                filters:
                  type: array
                  description: Kinds of road to avoid where possible.
                  items: { type: string, enum: [dirt_road, toll_road, ferry, highway, ban_car_road, ban_stairway] }
                exclude:
                  type: array
                  description: Areas to keep out of.
                  maxItems: 25
                  items:
                    type: object
                    required: [type, points, severity]
                    properties:
                      type: { type: string, enum: [point, polyline, polygon] }
                      points: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Point" } }
                      extent: { type: integer, description: "Metres: a point's radius, or a polyline's width." }
                      severity: { type: string, enum: [soft, hard], description: "Where possible, or always." }
                truck_params:
                  type: object
                  properties:
                    mass: { type: number, description: Tonnes. }
                    max_perm_mass: { type: number, description: Tonnes. }
                    axle_load: { type: number, description: Tonnes. }
                    height: { type: number, description: Metres. }
                    width: { type: number, description: Metres. }
                    length: { type: number, description: Metres. }
                    dangerous_cargo: { type: boolean }
                    explosive_cargo: { type: boolean }
                public_transport_params:
                  type: object
                  properties:
                    enable_schedule: { type: boolean }
                    transport:
                      type: array
                      items:
                        type: string
                        enum: [pedestrian, metro, light_metro, suburban_train, aeroexpress, tram, bus, trolleybus, shuttle_bus,
                          monorail, funicular_railway, river_transport, cable_car, light_rail, premetro, mcc, mcd]
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                required: [routes]
                properties:
                  routes:
                    type: array
                    description: In no promised order.
                    items:
                      type: object
                      required: [source_id, target_id, status, distance, duration]
                      properties:
                        source_id: { type: integer, description: An index into points. }
                        target_id: { type: integer, description: An index into points. }
                        status: { type: string }
                        distance: { type: integer, description: Metres. }
                        duration: { type: integer, description: Seconds. }
        default:
          description: A refusal.
          content:
            application/json:
              schema:
                type: object
                properties:
                  type: { type: string }
                  message: { type: string }
components:
  schemas:
    Point:
      type: object
      required: [lat, lon]
      properties:
        lat: { type: number, minimum: -90, maximum: 90 }
        lon: { type: number, minimum: -180, maximum: 180 }
