name: Bug report
description: A port is wrong, a verdict is untrue, or a command fails.
labels: [bug]
body:
  - type: textarea
    id: input
    attributes:
      label: Input
      description: The smallest file that shows it, or a public plugin and its commit. Take out any secrets.
    validations:
      required: true
  - type: textarea
    id: command
    attributes:
      label: Command and output
      description: Run it with --verbose.
      render: shell
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What you expected
      description: If the port behaves differently from the source, say what Claude Code does.
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: askconv, Node, the runtime and the operating system.
    validations:
      required: true
