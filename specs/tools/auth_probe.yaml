title: Check the 2GIS key
description: >-
  Show which 2GIS services the key reaches. Spends quota; use only after a key error.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: 1 unit of each service.
uses: [key_checks]
inputs: {}
sample:
  call: {}
  gives:
    services[].status: ok
