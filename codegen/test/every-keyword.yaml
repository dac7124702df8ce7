# Uses every keyword of OpenAPI 3.1 and JSON Schema that is not documentation. No value repeats or hides another,
# so any change to one changes what the document says.
openapi: 3.1.0
jsonSchemaDialect: https://dialect.test/1
x-audience: partners
servers:
  - url: https://{region}.shop.test/v1
    variables:
      region: { default: eu, enum: [eu, us] }
  - url: https://spare.shop.test/v1
    x-weight: 2
security:
  - oauth: [read, list]
    key: []
  - basic: []
paths:
  x-generated: true
  /orders/{id}:
    x-owner: sales
    parameters:
      - { name: id, in: path, style: matrix, schema: { type: integer, format: int32, minimum: 1 } }
    get:
      deprecated: true
      x-sunset: "2030-01-01"
      parameters:
        - $ref: "#/components/parameters/Fields"
        - { name: x-trace, in: header, required: true, schema: { type: string, pattern: "^[a-f]+$" } }
        - { name: q, in: query, allowReserved: true, allowEmptyValue: true, schema: { maxLength: 9 } }
        - name: filter
          in: query
          content:
            application/json: { schema: { type: object, maxProperties: 3 }, x-strict: true }
      responses:
        x-cached: true
        "200":
          headers:
            x-rate-limit: { required: true, schema: { type: integer, multipleOf: 5 } }
          links:
            again: { operationRef: "#/paths/~1orders~1{id}/get", parameters: { title: $response.body#/id } }
          content:
            application/json: { schema: { $ref: "#/components/schemas/Order" } }
            application/vnd.shop+json: { schema: { type: boolean } }
            application/xml: { schema: { type: string, xml: { name: order } } }
        4XX: { $ref: "#/components/responses/Refused" }
    put:
      servers: [{ url: https://write.shop.test/v2 }]
      security: [{ openId: [write] }, {}]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                scan: { type: string, contentMediaType: image/png, contentEncoding: base64 }
                secret: { type: string, writeOnly: true }
              additionalProperties: false
            encoding:
              scan: { contentType: image/png, headers: { title: { schema: { type: string } } } }
      callbacks:
        done:
          "{$request.query.url}":
            post: { requestBody: { content: { text/plain: { schema: { type: string, maxLength: 5 } } } } }
      responses:
        default: { content: { text/plain: { schema: { type: string } } } }
webhooks:
  shipped:
    post:
      parameters: [{ name: at, in: query, required: true }]
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Shipment" } } } }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: x-key }
    basic: { type: http, scheme: bearer, bearerFormat: JWT }
    openId: { type: openIdConnect, openIdConnectUrl: https://id.shop.test }
    oauth:
      type: oauth2
      flows:
        clientCredentials: { tokenUrl: https://id.shop.test/token }
  parameters:
    Fields:
      name: fields
      in: query
      explode: false
      schema: { type: array, items: { enum: [id, lines] }, uniqueItems: true, minItems: 1, default: [id] }
  responses:
    Refused:
      content:
        application/problem+json: { schema: { type: [string, "null"], minLength: 2 } }
  schemas:
    Shipment:
      {
        type: object,
        properties: { description: { type: string }, next: { $ref: "#/components/schemas/Shipment" } },
      }
    Spare: { type: string, maxLength: 3 }
    Order:
      allOf:
        - properties:
            id: { type: integer, readOnly: true, exclusiveMaximum: 100 }
            parent: { $ref: "#/components/schemas/Order" }
          required: [id]
        - not: { required: [draft] }
      type: object
      minProperties: 1
      if: { properties: { paid: { const: true } } }
      then: { required: [receipt] }
      else: { maxProperties: 9 }
      patternProperties: { "^x-": { type: string } }
      propertyNames: { maxLength: 20 }
      dependentRequired: { title: [id] }
      dependentSchemas: { coupon: { required: [total] } }
      unevaluatedProperties: false
      properties:
        code: { type: string, nullable: true, allOf: [{ pattern: ^A }, { pattern: Z$ }], deprecated: true }
        labels: { type: object, additionalProperties: { type: number, format: float, maximum: 1 } }
        never: false
        payload: { type: string, contentSchema: { type: object }, x-extensible-enum: [a, b] }
        lines:
          type: array
          maxItems: 50
          prefixItems: [{ type: string }, { type: number, exclusiveMinimum: 0 }]
          contains: { const: gift }
          minContains: 2
          maxContains: 4
          unevaluatedItems: { type: boolean }
        payment:
          discriminator: { propertyName: kind, mapping: { title: Card } }
          oneOf:
            - { type: object, properties: { card: { type: string } }, deprecated: true }
            - { type: object, properties: { cash: { type: number } }, not: { required: [card] } }
        state:
          anyOf:
            - { const: new }
            - { enum: [paid, sent], format: slug }
            - { type: integer, default: 3 }
