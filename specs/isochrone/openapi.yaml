openapi: 3.0.3
info:
  title: 2GIS Isochrone API
  version: "2.0.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://routing.api.2gis.com
paths:
  /isochrone/2.0.0:
    post:
      summary: Build the zones that can be reached within given times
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
              required: [start, durations]
              properties:
                start: { $ref: "#/components/schemas/Point" }
                durations:
                  type: array
                  description: Seconds.
                  minItems: 1
                  maxItems: 5
                  items: { type: integer, minimum: 1, maximum: 3600 }
                transport:
                  { type: string, enum: [driving, walking, bicycle, public_transport], default: driving }
                reverse: { type: boolean, description: Travel towards the point. Not for public_transport. }
                start_time: { type: string, format: date-time }
                detailing: { type: number, minimum: 0, maximum: 1 }
                detailed_response: { type: boolean, description: Gives each zone a status. }
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status: { type: string, description: "OK, partial_success or build_error." }
                  isochrones:
                    type: array
                    description: Not in the order asked.
                    items:
                      type: object
                      required: [duration, geometry]
                      properties:
                        duration: { type: integer }
                        geometry:
                          { type: string, description: A WKT multipolygon. It may have islands and holes. }
                        status: { type: string }
                        attract_points: { type: array, items: { $ref: "#/components/schemas/Point" } }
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
