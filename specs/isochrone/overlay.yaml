overlay: 1.0.0
info:
  title: Where the live Isochrone API differs from its documentation
  version: "1"
actions:
  - description: A zone that failed may have no geometry.
    x-evidence: The guide describes zones with the status build_error, and shows no geometry for one.
    target: $.paths['/isochrone/2.0.0'].post.responses['200'].content['application/json'].schema.properties.isochrones.items.required[?@ == 'geometry']
    remove: true
