overlay: 1.0.0
info:
  title: Where the live Static API differs from its documentation
  version: "1"
actions:
  - description: The rate limit is answered with HTTP 429.
    x-evidence: One public client reads 429 so; the documentation names no status.
    target: $.paths['/2.0'].get.responses
    update: { "429": { description: Too many requests. } }
  - description: An object outside the frame that c and z give is refused with HTTP 400, not cropped.
    x-evidence: A developer's report of live calls, for a marker and for a polygon. The message is "object is out of bounds".
    target: $.paths['/2.0'].get.responses
    update: { "400": { description: "A bad parameter, or an object outside the frame." } }
