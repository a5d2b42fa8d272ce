import { installerKind, kind, list } from './kind.js';

/** Why Claude Code does not load a file that looks like a skill or an agent, and what would make it. */
const MISPLACEMENTS = {
  depth: "a skill is loaded only from skills/<name>/SKILL.md. Move its folder there, or list it in a plugin's manifest",
  loose: 'a skill needs a folder. Move it to skills/<name>/SKILL.md',
  hidden: 'skills/SKILL.md hides the skills beside it. Move that file into a folder of its own',
  'beside-skills': `a plugin's own SKILL.md is ignored when it has other skills. Add "./" to "skills" in the manifest`,
  nameless: 'an agent in .claude needs a name and a description. Give it both',
};

export type Misplacement = keyof typeof MISPLACEMENTS;

const likewise = (others: string[]): string => (others.length > 0 ? `. Likewise ${list(others, 4)}` : '');

/** Where a source means something to Claude Code that its files do not show. */
export const readingKinds = {
  /** Claude Code would not load this file. */
  'not-loaded': kind<{ reason: Misplacement; others: string[] }>(
    'warning',
    'advice',
    'Claude Code does not load a file',
    ({ reason, others }) =>
      `Claude Code does not load this file, so it is not ported: ${MISPLACEMENTS[reason]}${likewise(others)}`,
  ),
  /** The manifest omits a command or agent. */
  'not-listed': kind<{ others: string[] }>(
    'note',
    'advice',
    'the manifest leaves a file out',
    ({ others }) =>
      `the plugin's manifest lists other files, so Claude Code does not load this one, and it is not ported${likewise(others)}`,
  ),
  /** A manifest names a missing path. */
  'listed-but-missing': kind<{ missing: string[] }>(
    'note',
    'advice',
    'the manifest lists a missing path',
    ({ missing }) => `the plugin lists paths that are not in the source: ${list(missing)}`,
  ),
  /** A marketplace lists servers that Claude Code ignores. */
  'listed-servers-ignored': kind<{ key: string }>(
    'warning',
    'advice',
    "Claude Code ignores the marketplace's servers",
    ({ key }) =>
      `Claude Code ignores ${key} in the marketplace's entry for a plugin that has this manifest, so they are not ported. Move them here`,
  ),
  /** A plugin option was replaced with its default. */
  'option-default': kind<{ name: string }>(
    'note',
    'differs',
    ({ name }) => `the option ${name} is fixed at its default`,
    ({ name }) => `the plugin's option "${name}" cannot be set in a port, so its default was written here`,
  ),
  /** A plugin option has no usable default. */
  'option-unset': kind<{ name: string }>(
    'warning',
    'lost',
    ({ name }) => `the option ${name} cannot be set`,
    ({ name }) =>
      `the plugin's option "${name}" cannot be set in a port, and has no default that could be written here. Add a default that is not secret, or have the text ask the user`,
  ),
  /** A plugin in `dependencies` is not ported. */
  'plugin-needed': installerKind<{ names: string[] }>(
    'warning',
    'lost',
    ({ names }) => `it needs ${list(names, 2)}`,
    ({ names }) => `Claude Code installs ${list(names)} with this plugin, and this run does not. Port that too`,
  ),
  /** A program in `bin/` is not on the `PATH`. */
  'not-on-path': kind<{ name: string }>(
    'warning',
    'lost',
    ({ name }) => `bin/${name} is not on the PATH`,
    ({ name }) =>
      `Claude Code has the plugin's bin/${name} on the PATH, and a port does not. If it is run here, give its path`,
  ),
  /** `context: fork` became an instruction to delegate. */
  'fork-in-words': kind<{ runtime: string; agent: string }>(
    'note',
    'differs',
    'a forked skill is only told to use its agent',
    ({ runtime, agent }) =>
      `${runtime} has no "context: fork", so the text asks the model to hand the work to ${agent}`,
  ),
  /** A `context: fork` skill cannot start its agent. */
  'fork-lost': kind<{ runtime: string; agent: string }>(
    'warning',
    'lost',
    ({ runtime }) => `${runtime} cannot run a skill in its agent`,
    ({ runtime, agent }) =>
      `Claude Code runs this in the agent ${agent}, but on ${runtime} it runs in the conversation, with all of its tools. Limit it in the runtime if that matters`,
  ),
  /** `agent:` lacks the plugin's prefix. */
  'agent-not-found': kind<{ agent: string; meant: string }>(
    'note',
    'advice',
    ({ agent }) => `there is no agent ${agent}`,
    ({ agent, meant }) =>
      `Claude Code finds no agent "${agent}" and uses its general one, as the port does. Write "${meant}"`,
  ),
  /** Claude Code ignores a key in the source. */
  'ignored-key': kind<{ key: string }>(
    'note',
    'advice',
    ({ key }) => `Claude Code ignores "${key}"`,
    ({ key }) => `Claude Code ignores "${key}" here and would obey it in the port, so it was left out`,
  ),
  /** Invalid frontmatter grants no permissions. */
  'unread-frontmatter': kind<{ keys: string[] }>(
    'warning',
    'advice',
    'frontmatter is not YAML',
    ({ keys }) =>
      `this frontmatter is not YAML, so Claude Code takes no key from it. The port leaves out ${list(keys)}, which would allow more there. Fix the YAML`,
  ),
};
