openapi: 3.0.3
info:
  title: 2GIS Places API, by id
  version: "3.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://catalog.api.2gis.com
paths:
  /3.0/items/byid:
    get:
      summary: Get objects by id
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
        - name: id
          in: query
          required: true
          explode: false
          description: Object ids.
          schema: { type: array, minItems: 1, maxItems: 100, items: { type: string } }
        - name: locale
          in: query
          description: Language and country of the search and of the reply. The default follows the region.
          schema:
            type: string
            enum:
              [
                ru_RU,
                en_RU,
                ar_RU,
                cs_RU,
                es_RU,
                it_RU,
                uk_RU,
                az_AZ,
                ru_AZ,
                hy_AM,
                ru_AM,
                ar_BH,
                en_BH,
                ru_BY,
                ka_GE,
                ru_GE,
                en_EG,
                ar_EG,
                it_IT,
                en_IQ,
                ar_IQ,
                kk_KZ,
                ru_KZ,
                en_QA,
                ar_QA,
                en_CY,
                es_CL,
                ky_KG,
                ru_KG,
                en_CN,
                zh_CN,
                ru_CN,
                en_KW,
                ar_KW,
                en_MA,
                ar_MA,
                en_AE,
                ar_AE,
                en_OM,
                ar_OM,
                en_SA,
                ar_SA,
                ru_UZ,
                uz_UZ,
                cs_CZ,
                ru_UA,
                uk_UA,
                tg_TJ,
                ru_TJ,
              ]
        - name: fields
          in: query
          explode: false
          description: Extra fields, such as items.point. A paid field that the key lacks is left out of the reply.
          schema: { type: array, items: { type: string } }
      responses:
        "200":
          description: The objects found.
          content:
            application/json:
              schema:
                type: object
                required: [meta, result]
                properties:
                  meta: { $ref: "#/components/schemas/Meta" }
                  result:
                    type: object
                    required: [items]
                    properties:
                      total: { type: integer, description: "All matches, not only this page." }
                      items: { type: array, items: { $ref: "#/components/schemas/Item" } }
        default:
          description: A refusal. Code 404 with the type itemNotFound means that nothing matched.
          content:
            application/json:
              schema:
                type: object
                required: [meta]
                properties:
                  meta: { $ref: "#/components/schemas/Meta" }
components:
  schemas:
    Meta:
      type: object
      required: [code]
      properties:
        code: { type: integer, description: The real status of the reply. }
        error:
          type: object
          properties:
            type: { type: string }
            message: { type: string }
    Point:
      type: object
      required: [lat, lon]
      properties:
        lat: { type: number, minimum: -90, maximum: 90 }
        lon: { type: number, minimum: -180, maximum: 180 }
    Item:
      type: object
      required: [type]
      properties:
        id: { type: string, description: "Digits, often past 2^53, sometimes followed by _ and a hash." }
        type: { type: string }
        subtype: { type: string }
        name: { type: string }
        full_name: { type: string }
        address_name: { type: string, description: "Street and house, without the city." }
        address_comment: { type: string }
        full_address_name: { type: string }
        building_name: { type: string }
        purpose_name: { type: string }
        point: { $ref: "#/components/schemas/Point" }
        address:
          type: object
          properties:
            postcode: { type: string }
            building_id: { type: string, description: The building that the object is in. }
        geometry:
          type: object
          properties:
            hover: { type: string, description: "The outline as WKT, or a point where the object has none." }
        adm_div:
          type: array
          description: The enclosing areas, widest first.
          items:
            type: object
            properties:
              id: { type: string }
              name: { type: string }
              type: { type: string }
        rubrics:
          type: array
          items:
            type: object
            properties:
              name: { type: string }
              kind: { type: string }
        reviews:
          type: object
          properties:
            general_rating: { type: string, description: From 0 to 5. }
            general_review_count: { type: string, description: Reviews with a text. }
            general_review_count_with_stars: { type: string, description: "Ratings, with a text or without." }
        flags:
          type: object
          properties:
            temporary_closed: { type: string, description: Present while the place is closed for now. }
        timezone_offset: { type: integer, description: Minutes east of UTC. }
        schedule:
          type: object
          properties:
            Mon: { $ref: "#/components/schemas/Day" }
            Tue: { $ref: "#/components/schemas/Day" }
            Wed: { $ref: "#/components/schemas/Day" }
            Thu: { $ref: "#/components/schemas/Day" }
            Fri: { $ref: "#/components/schemas/Day" }
            Sat: { $ref: "#/components/schemas/Day" }
            Sun: { $ref: "#/components/schemas/Day" }
            is_24x7: { type: boolean }
            comment: { type: string }
            date_from: { type: string }
            date_to: { type: string }
        schedule_special:
          type: array
          items:
            type: object
            properties:
              date: { type: string }
              working_hours: { $ref: "#/components/schemas/Hours" }
        contact_groups:
          type: array
          description: A paid field.
          items:
            type: object
            properties:
              contacts:
                type: array
                items:
                  type: object
                  properties:
                    type: { type: string }
                    value: { type: string }
                    text: { type: string }
                    url: { type: string }
        attribute_groups:
          type: array
          description: What a business offers, in a group for each of its kinds.
          items:
            type: object
            properties:
              attributes:
                type: array
                items:
                  type: object
                  properties:
                    name: { type: string }
        org: { $ref: "#/components/schemas/Owner" }
        brand: { $ref: "#/components/schemas/Owner" }
        is_paid: { type: boolean, description: Of a car park. }
        capacity:
          type: object
          properties:
            total: { type: string, description: The places of a car park. }
        routes:
          type: array
          description: The lines that call at a station. The shape is known only from a client that reads it.
          items:
            type: object
            properties:
              name: { type: string }
              subtype: { type: string, description: The kind of vehicle. }
        links:
          type: object
          properties:
            entrances: { type: array, items: { $ref: "#/components/schemas/Entrance" } }
            database_entrances: { type: array, items: { $ref: "#/components/schemas/Entrance" } }
            nearest_stations:
              type: array
              items:
                type: object
                properties:
                  id: { type: string }
                  name: { type: string }
                  distance: { type: number }
                  comment: { type: string, description: The name of a metro station's line. }
                  route_types: { type: array, items: { type: string } }
    Owner:
      type: object
      properties:
        id: { type: string }
        name: { type: string }
        branch_count: { type: integer }
    Entrance:
      type: object
      properties:
        is_primary: { type: boolean }
        entity_name: { type: string }
        entity_number: { anyOf: [{ type: string }, { type: number }], description: Its type is not documented. }
        geometry:
          type: object
          properties:
            points: { type: array, items: { type: string, description: A WKT point. } }
    Day:
      type: object
      properties:
        working_hours: { $ref: "#/components/schemas/Hours" }
    Hours:
      type: array
      items:
        type: object
        properties:
          from: { type: string }
          to: { type: string, description: At or before from when the interval ends on the next day. }
