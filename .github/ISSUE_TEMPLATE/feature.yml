name: Feature request
description: A runtime, or a feature of Claude Code, that askconv does not port.
labels: [enhancement]
body:
  - type: textarea
    id: task
    attributes:
      label: What you want to do
      description: Name a real plugin or project that needs it, if you can.
    validations:
      required: true
  - type: textarea
    id: runtime
    attributes:
      label: What the runtime offers
      description: A link to its documentation, and the version that you checked.
