overlay: 1.0.0
info:
  title: Where the live Places API differs from its documentation
  version: "1"
actions:
  - description: The rating and the counts of reviews are not only strings.
    x-evidence: Replies recorded in January and November 2026 hold numbers; the reference samples hold strings.
    target: $.paths['/3.0/items/byid'].get.responses['200'].content['application/json'].schema.properties.result.properties.items.items.properties.reviews.properties['general_rating','general_review_count','general_review_count_with_stars'].type
    remove: true
  - description: Both spellings are taken.
    x-evidence: As above.
    target: $.paths['/3.0/items/byid'].get.responses['200'].content['application/json'].schema.properties.result.properties.items.items.properties.reviews.properties['general_rating','general_review_count','general_review_count_with_stars']
    update: { anyOf: [{ type: number }, { type: string }] }
