type: object
required: [title, verdict]
properties:
  title: {type: string}
  verdict: {enum: [approve, request_changes]}
  python: {type: string}
  urgent: {type: boolean, default: false}
  lines:
    type: array
    items: {type: integer, minimum: 1}
