openapi: 3.0.3
info:
  title: 2GIS Routing API, public transport
  version: "2.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://routing.api.2gis.com
paths:
  /public_transport/2.0:
    post:
      summary: Build routes by public transport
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
              required: [source, target, transport]
              properties:
                source: { $ref: "#/components/schemas/Stop" }
                target: { $ref: "#/components/schemas/Stop" }
                intermediate_points: { type: array, maxItems: 10, items: { $ref: "#/components/schemas/Stop" } }
                transport:
                  type: array
                  items:
                    type: string
                    enum: [pedestrian, metro, light_metro, suburban_train, aeroexpress, tram, bus, trolleybus, shuttle_bus,
                      monorail, funicular_railway, river_transport, cable_car, light_rail, premetro, mcc, mcd]
                start_time: { type: integer, description: Departure in Unix seconds. }
                enable_schedule: { type: boolean }
                max_result_count: { type: integer, minimum: 1, description: Keeps the fastest. }
                locale: { type: string, enum: [ru, en] }
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Option" }
        "204":
          description: There is no route, and the walk is over 3.5 km.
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
    Stop:
      type: object
      required: [point]
      properties:
        point: { $ref: "#/components/schemas/Point" }
    Names:
      type: array
      items: { type: string }
    Option:
      type: object
      required: [total_distance, total_duration, movements]
      properties:
        total_distance: { type: integer, description: Metres. }
        total_duration: { type: integer, description: "Seconds, waits included." }
        pedestrian: { type: boolean, description: The whole way is on foot. }
        waypoints:
          type: array
          description: One for each ride.
          items:
            type: object
            properties:
              subtype: { type: string }
              routes_names: { $ref: "#/components/schemas/Names" }
        movements: { type: array, items: { $ref: "#/components/schemas/Movement" } }
    Movement:
      type: object
      required: [type, moving_duration]
      properties:
        type: { type: string, description: "walkway, passage (a ride) or crossing (a change of platform)." }
        distance: { type: integer }
        moving_duration: { type: integer }
        waiting_duration: { type: integer }
        waypoint:
          type: object
          description: Where the leg begins.
          properties:
            subtype: { type: string, description: "start, finish, pedestrian or a kind of transport." }
            name: { type: string }
        routes:
          type: array
          nullable: true
          items:
            type: object
            properties:
              subtype: { type: string }
              color: { type: string }
              names: { $ref: "#/components/schemas/Names" }
        platforms:
          type: object
          nullable: true
          description: The stops between boarding and alighting.
          properties:
            names: { $ref: "#/components/schemas/Names" }
        metro:
          type: object
          properties:
            line_name: { type: string }
            color: { type: string }
            ui_direction_suggest: { type: string }
            exit_comment: { type: string }
        alternatives:
          type: array
          items:
            type: object
            properties:
              geometry:
                type: array
                items:
                  type: object
                  required: [selection]
                  properties:
                    selection: { type: string, description: A WKT line. }
