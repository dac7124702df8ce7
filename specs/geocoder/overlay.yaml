overlay: 1.0.0
info:
  title: Where the live Geocoder API differs from its documentation
  version: "1"
actions:
  - description: A radius is safe only up to 40,000 m.
    x-evidence: The 2024 reference, one live check and the schema of the 2GIS hosted MCP server all give 40,000.
    target: $.paths['/3.0/items/geocode'].get.parameters[?@.name == 'radius'].schema
    update: { maximum: 40000 }
