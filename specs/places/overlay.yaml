overlay: 1.0.0
info:
  title: Where the live Places API differs from its documentation
  version: "1"
actions:
  - description: A radius is safe only up to 40,000 m.
    x-evidence: The 2024 reference, one live check and the schema of the 2GIS hosted MCP server all give 40,000.
    target: $.paths['/3.0/items'].get.parameters[?@.name == 'radius'].schema
    update: { maximum: 40000 }
  - description: The rating and the counts of reviews are not only strings.
    x-evidence: Replies recorded in January and November 2026 hold numbers; the reference samples hold strings.
    target: $.paths['/3.0/items'].get.responses['200'].content['application/json'].schema.properties.result.properties.items.items.properties.reviews.properties['general_rating','general_review_count','general_review_count_with_stars'].type
    remove: true
  - description: Both spellings are taken.
    x-evidence: As above.
    target: $.paths['/3.0/items'].get.responses['200'].content['application/json'].schema.properties.result.properties.items.items.properties.reviews.properties['general_rating','general_review_count','general_review_count_with_stars']
    update: { anyOf: [{ type: number }, { type: string }] }
