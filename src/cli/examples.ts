type Example = [purpose: string, args: string];

/** By command name. `askconv` is the program itself. */
const EXAMPLES: Record<string, Example[]> = {
  askconv: [
    ['Install a plugin from GitHub for Codex', 'add owner/repo --target codex'],
    ['Port the Claude Code project in this folder to Copilot', '. --target copilot --with hooks,mcp'],
    ['Show the flags and examples of one command', 'help add'],
  ],
  convert: [
    ['Port a plugin into this project', './my-plugin --target copilot,codex'],
    ['Port it for all your projects, with its hooks and MCP servers', './my-plugin -t codex --global --with hooks,mcp'],
    ['Build a plugin that others can install', './my-plugin --target codex --layout plugin --out ports'],
    ['Fail in CI if the output is out of date', './my-plugin --target codex --check'],
  ],
  add: [
    ['Install a plugin from GitHub into this project', 'add owner/repo --target codex'],
    ['Install one plugin of a marketplace for all your projects', 'add owner/repo --plugin kit -t copilot --global'],
    ['Install a tag, and approve its hooks without a prompt', 'add owner/repo@v1.2.0 -t codex --with hooks --yes'],
  ],
  install: [
    ["Restore a project's plugins after a clone or a pull", 'install'],
    ['Also install every plugin for Gemini', 'install --target gemini'],
    ['Fail in CI if the files do not match the manifest', 'install --check'],
  ],
  update: [
    ['Update every plugin', 'update'],
    ['Preview the update of one plugin', 'update kit --diff'],
    ['Fail if an update is available', 'update --check'],
  ],
  targets: [
    ['Show a table of the runtimes', 'targets'],
    ['Print the same for a script', 'targets --json'],
  ],
  lint: [
    ["Check a plugin's questions", 'lint ./my-plugin'],
    ['Also report what a port to Codex would lose', 'lint ./my-plugin --target codex'],
    ['Annotate a pull request in GitHub Actions', 'lint ./my-plugin --format github'],
  ],
  list: [
    ['Show what is installed in this project', 'list'],
    ['Show what is installed in your user folder for Codex', 'list --global --target codex'],
  ],
  uninstall: [
    ['Remove a plugin from every runtime', 'remove kit'],
    ["Remove one source's port for Codex", 'uninstall ./my-plugin --target codex'],
    ['Preview the removal of everything', 'uninstall --target all --dry-run'],
  ],
  ask: [
    ['Ask one question', `ask --question "Which way?" --options '["Fast","Deep"]'`],
    ["Try out a skill's questions", 'ask --file SKILL.md'],
  ],
};

/** The end of a command's `--help`. */
export function examplesHelp(command: string): string {
  const examples = (EXAMPLES[command] ?? []).map(([purpose, args]) => `  # ${purpose}\n  askconv ${args}`);
  return `\nExamples:\n${examples.join('\n\n')}`;
}
