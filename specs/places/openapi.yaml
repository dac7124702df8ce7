openapi: 3.0.3
info:
  title: 2GIS Places API, search
  version: "3.0"
  description: Transcribed from the public 2GIS documentation. It covers what mcp-2gis sends and reads.
servers:
  - url: https://catalog.api.2gis.com
paths:
  /3.0/items:
    get:
      summary: Search for businesses and other objects
      parameters:
        - name: key
          in: query
          required: true
          description: The access key.
          schema: { type: string }
        - name: q
          in: query
          description: What to find. It may name the place too.
          schema: { type: string, minLength: 1, maxLength: 500 }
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
        - name: type
          in: query
          explode: false
          description: Kinds of object to return.
          schema:
            type: array
            items:
              type: string
              enum:
                [
                  branch,
                  station,
                  station.metro,
                  route,
                  building,
                  street,
                  road,
                  crossroad,
                  attraction,
                  parking,
                  gate,
                  station_entrance,
                  station_platform,
                  kilometer_road_sign,
                  coordinates,
                  adm_div,
                  adm_div.country,
                  adm_div.region,
                  adm_div.district_area,
                  adm_div.city,
                  adm_div.settlement,
                  adm_div.division,
                  adm_div.district,
                  adm_div.living_area,
                  adm_div.place,
                ]
        - name: location
          in: query
          description: Position of the user as lon,lat. It ranks and does not bound.
          schema: { type: string }
        - name: point
          in: query
          description: Centre of a circle as lon,lat.
          schema: { type: string }
        - name: lon
          in: query
          description: Longitude of the centre. Goes with lat.
          schema: { type: number, minimum: -180, maximum: 180 }
        - name: lat
          in: query
          description: Latitude of the centre. Goes with lon.
          schema: { type: number, minimum: -90, maximum: 90 }
        - name: radius
          in: query
          description: Metres from the centre. At most 2000 without q.
          schema: { type: integer, minimum: 0, maximum: 50000 }
        - name: polygon
          in: query
          description: A WKT polygon of one closed ring that bounds the search. About 6 km² at most without q. Excludes point.
          schema: { type: string }
        - name: city_id
          in: query
          explode: false
          description: Cities that bound the search.
          schema: { type: array, maxItems: 50, items: { type: string } }
        - name: district_id
          in: query
          explode: false
          description: Districts that bound the search. Only businesses come back.
          schema: { type: array, maxItems: 50, items: { type: string } }
        - name: place_id
          in: query
          explode: false
          description: Parks and similar areas that bound the search.
          schema: { type: array, maxItems: 50, items: { type: string } }
        - name: building_id
          in: query
          explode: false
          description: Buildings that bound the search. Goes with search_type=indoor, and needs no q.
          schema: { type: array, maxItems: 50, items: { type: string } }
        - name: search_type
          in: query
          description: The manner of the search. indoor looks inside the buildings of building_id.
          schema: { type: string, enum: [discovery, one_branch, indoor], default: discovery }
        - name: sort
          in: query
          description: Order of the results.
          schema: { type: string, enum: [relevance, distance, rating, name], default: relevance }
        - name: work_time
          in: query
          description: Only what is open then, such as `now` or `thu,09:00`.
          schema: { type: string }
        - name: org_id
          in: query
          description: Only the branches of this organisation, whose id differs by region.
          schema: { type: string }
        - name: brand_id
          in: query
          description: Only the branches of this brand.
          schema: { type: string }
        - name: attr
          in: query
          style: deepObject
          explode: true
          description: By the tag that result.filters gives, true for a flag or min,max for a range. All must hold.
          schema: { type: object, additionalProperties: { type: string } }
        - name: search_is_query_text_complete
          in: query
          description: Turns off matching by prefix.
          schema: { type: boolean }
        - name: page
          in: query
          description: Page number. A demo key stops at 5.
          schema: { type: integer, minimum: 1, maximum: 1000000, default: 1 }
        - name: page_size
          in: query
          description: Results on a page. A demo key stops at 10.
          schema: { type: integer, minimum: 1, maximum: 50, default: 20 }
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
                    required: [items, total]
                    properties:
                      total: { type: integer, description: "All matches, not only this page." }
                      filters:
                        type: object
                        description: With fields=filters. The tags vary by region and query.
                        properties:
                          attributes:
                            type: array
                            items:
                              type: object
                              properties:
                                tag: { type: string }
                                type: { type: string, description: Only flag and range go into attr. }
                                label: { type: string }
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
