overlay: 1.0.0
info:
  title: Where the live Distance Matrix API differs from its documentation
  version: "1"
actions:
  - description: A cell that failed may have no numbers.
    x-evidence: The fixtures of one public client omit them.
    target: $.paths['/get_dist_matrix'].post.responses['200'].content['application/json'].schema.properties.routes.items.required[?@ == 'distance' || @ == 'duration']
    remove: true
  - description: The list of cells may be null.
    x-evidence: Public clients allow for that.
    target: $.paths['/get_dist_matrix'].post.responses['200'].content['application/json'].schema.properties.routes
    update: { nullable: true }
