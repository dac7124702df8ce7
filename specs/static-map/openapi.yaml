openapi: 3.0.3
info:
  title: 2GIS Static API
  version: "2.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://static.maps.2gis.com
paths:
  /2.0:
    get:
      summary: Draw a map. Positions here are lat,lon, unlike in the search APIs
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
        - name: s
          in: query
          required: true
          description: Size as WxH, 120 to 1280 by 90 to 1280, with an optional @2x.
          schema: { type: string, pattern: "^\\d+x\\d+(@[12]x)?$" }
        - name: c
          in: query
          description: Centre as lat,lon. Needed when there are no objects.
          schema: { type: string }
        - name: z
          in: query
          description: Zoom. Needed when there are no objects.
          schema: { type: integer, minimum: 1, maximum: 18 }
        - name: pt
          in: query
          description: Markers, as lat,lon with ~n:number, or with ~k:kind, ~c:colour code and ~s:size.
          schema: { type: array, items: { type: string } }
        - name: ls
          in: query
          description: Lines, as lat,lon,lat,lon with ~w:width and ~c:hex colour.
          schema: { type: array, items: { type: string } }
        - name: pn
          in: query
          description: Polygons without holes, written as lines, with ~f:hex fill.
          schema: { type: array, items: { type: string } }
      responses:
        "200":
          description: The picture.
          content:
            image/png:
              schema: { type: string, format: binary }
        default:
          description: A refusal, in a form that is not documented.
