openapi: 3.0.3
info:
  title: 2GIS Raster Tiles API
  version: "2"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://tile0.maps.2gis.com
paths:
  /v2/tiles/{tileset}/{z}/{x}/{y}.png:
    get:
      summary: One square of the map, in Web Mercator
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
        - name: tileset
          in: path
          required: true
          description: Standard or high resolution.
          schema: { type: string, enum: [online_sd, online_hd] }
        - name: z
          in: path
          required: true
          description: Zoom. Its range is not documented.
          schema: { type: integer, minimum: 0 }
        - name: x
          in: path
          required: true
          description: Column, from the west.
          schema: { type: integer, minimum: 0 }
        - name: y
          in: path
          required: true
          description: Row, from the north.
          schema: { type: integer, minimum: 0 }
      responses:
        "200":
          description: The tile.
          content:
            image/png:
              schema: { type: string, format: binary }
        default:
          description: A refusal, in a form that is not documented.
