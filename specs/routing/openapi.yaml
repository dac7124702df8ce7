openapi: 3.0.3
info:
  title: 2GIS Routing API
  version: "7.0.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://routing.api.2gis.com
paths:
  /routing/7.0.0/global:
    post:
      summary: Build routes through a list of points
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [points]
              properties:
                points:
                  type: array
                  description: At most 5 on foot. Several stop points are alternative entrances; a via point is pref.
                  minItems: 2
                  maxItems: 10
                  items:
                    type: object
                    required: [lat, lon]
                    properties:
                      lat: { type: number, minimum: -90, maximum: 90 }
                      lon: { type: number, minimum: -180, maximum: 180 }
                      type: { type: string, enum: [stop, walking, pref] }
                transport:
                  type: string
                  enum: [driving, walking, bicycle, taxi, scooter, motorcycle, truck, emergency]
                  default: driving
                route_mode: { type: string, enum: [fastest, shortest], default: fastest }
                traffic_mode: { type: string, enum: [jam, statistics], default: jam }
                utc: { type: integer, description: "Departure in Unix seconds, with statistics." }
                output: { type: string, enum: [detailed, summary], default: detailed }
                locale: { type: string, enum: [ru, en] }
                alternative:
                  type: integer
                  description: Extra routes. At most 2, but for driving, taxi and motorcycle.
                  minimum: 1
                  maximum: 10
                  default: 1
                filters:
                  type: array
                  description: Kinds of road to avoid where possible.
                  items:
                    { type: string, enum: [dirt_road, toll_road, ferry, highway, ban_car_road, ban_stairway] }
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
                need_payment_info: { type: boolean, description: Price the tolls. Driving and taxi only. }
                params:
                  type: object
                  properties:
                    pedestrian:
                      type: object
                      properties:
                        use_instructions: { type: boolean }
                    truck:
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
                        pass_zone_pass_ids: { type: array, description: Ids of permits., items: { type: integer } }
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  type: { type: string }
                  status: { type: string, description: "OK, or why there is no route." }
                  message: { type: string, nullable: true }
                  result:
                    { type: array, description: Best first., items: { $ref: "#/components/schemas/Route" } }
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
    Line:
      type: object
      required: [selection]
      properties:
        selection: { type: string, description: "A WKT line, lon lat, sometimes with an untagged altitude." }
    Link:
      type: object
      description: The stretch between a given point and the road.
      properties:
        geometry: { $ref: "#/components/schemas/Line" }
    Route:
      type: object
      required: [total_distance, total_duration]
      properties:
        total_distance: { type: integer, description: Metres. }
        total_duration: { type: integer, description: Seconds. }
        begin_pedestrian_path: { $ref: "#/components/schemas/Link" }
        end_pedestrian_path: { $ref: "#/components/schemas/Link" }
        maneuvers:
          type: array
          items:
            type: object
            properties:
              type: { type: string }
              comment: { type: string }
              outcoming_path:
                type: object
                description: The stretch after the manoeuvre. The last one has none.
                properties:
                  distance: { type: integer }
                  duration: { type: integer }
                  names: { type: array, items: { type: string } }
                  geometry: { type: array, items: { $ref: "#/components/schemas/Line" } }
        waypoints:
          type: array
          items:
            type: object
            properties:
              original_point: { $ref: "#/components/schemas/Point" }
              projected_point: { $ref: "#/components/schemas/Point" }
              transit: { type: boolean }
        filter_road_types:
          { type: array, description: Kinds of road that the route uses., items: { type: string } }
        requested_filters: { type: array, items: { type: string } }
        result_filters: { type: array, items: { type: string } }
        total_payments:
          type: array
          items:
            type: object
            required: [cost]
            properties:
              cost: { type: number }
              currency: { type: string }
        route_points:
          type: array
          items:
            type: object
            properties:
              type: { type: string, description: TollRoadBegin or TollRoadEnd. }
              distance: { type: number, description: Metres from the start. }
        features:
          type: object
          properties:
            truck: { type: string, description: full where the truck's limits were applied throughout. }
        are_truck_pass_zones_ignored: { type: boolean }
        visited_pass_zone_ids: { type: array, description: The zones for permits that it enters., items: { type: integer } }
