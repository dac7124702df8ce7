overlay: 1.0.0
info:
  title: Where the live Routing API differs from its documentation
  version: "1"
actions:
  - description: Zero alternatives may be asked for.
    x-evidence: Working clients send 0.
    target: $.paths['/routing/7.0.0/global'].post.requestBody.content.*.schema..properties.alternative
    update: { minimum: 0 }
  - description: More languages than the two documented.
    x-evidence: The schema of the 2GIS hosted MCP server lists them.
    target: $.paths['/routing/7.0.0/global'].post.requestBody.content.*.schema..properties.locale
    update: { enum: [uk, es, it, cs, ar, az, uz, kk, hy, ka, tg, ky] }
  - description: With no route the reply is still HTTP 200, and result may be null.
    x-evidence: Live reports of ROUTE_DOES_NOT_EXISTS; clients allow null there.
    target: $.paths['/routing/7.0.0/global'].post.responses['200']..properties.result
    update: { nullable: true }
  - description: A route may say that closed roads were not avoided.
    x-evidence: One working client reads this boolean. No guide explains it.
    target: $.paths['/routing/7.0.0/global'].post.responses['200']..properties.result.items.properties
    update:
      are_locked_roads_ignored: { type: boolean }
