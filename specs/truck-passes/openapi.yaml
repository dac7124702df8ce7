openapi: 3.0.3
info:
  title: 2GIS Truck Passes API
  version: "1.0.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://routing.api.2gis.com
paths:
  /truck_passes/1.0.0/global:
    get:
      summary: List the permits that open zones to trucks
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
      responses:
        "200":
          description: The result.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [id, names, pass_zone_ids]
                  properties:
                    id: { type: integer, description: "For pass_zone_pass_ids. Zones have ids of their own, which overlap these." }
                    names:
                      type: array
                      items:
                        type: object
                        required: [name]
                        properties:
                          localization: { type: string }
                          name: { type: string }
                    pass_zone_ids: { type: array, description: The zones that it opens., items: { type: integer } }
        default:
          description: A refusal.
          content:
            application/json:
              schema:
                type: object
                properties:
                  type: { type: string }
                  message: { type: string }
