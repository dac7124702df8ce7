overlay: 1.0.0
info:
  title: Where the live public transport API differs from its documentation
  version: "1"
actions:
  - description: A leg that is not on the metro may say so with null.
    x-evidence: The other optional parts of a leg are null in the recorded replies, and live reports give routes as null on the metro.
    target: $.paths['/public_transport/2.0'].post.responses['200'].content['application/json'].schema.items.properties.movements.items.properties.metro
    update: { nullable: true }
