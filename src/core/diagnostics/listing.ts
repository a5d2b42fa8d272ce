import { installerKind, kind, list } from './kind.js';

/** What a runtime makes of a port's skills and commands as it lists them. */
export const listingKinds = {
  /** The port exceeds the runtime's size limit for its list of skills. */
  'skill-list-full': installerKind<{ runtime: string; fitting: number; count: number; effect: string; remedy: string }>(
    'warning',
    'lost',
    ({ runtime }) => `the skill list of ${runtime} is full`,
    ({ runtime, fitting, count, effect, remedy }) =>
      `the list of skills that ${runtime} gives its model has room for about ${fitting} of these ${count}. The rest, this one among them, ${effect}. Port fewer with --plugin or --only, or ${remedy}`,
  ),
  /** A skill contains another `SKILL.md`, which Codex and OpenCode load as a separate skill. */
  'nested-skill': kind<{ runtime: string; others: string[] }>(
    'warning',
    'differs',
    ({ runtime }) => `${runtime} loads a nested SKILL.md as a skill`,
    ({ runtime, others }) => {
      const likewise = others.length > 0 ? `, and likewise ${list(others, 3)}` : '';
      return `this is only a file of its skill in Claude Code, but ${runtime} loads it as a skill of its own${likewise}. Use another name, such as SKILL.template.md, or --exclude`;
    },
  ),
  /** The runtime runs its built-in slash command of this name instead of the port. */
  'command-clash': installerKind<{ runtime: string; invocation: string }>(
    'warning',
    'lost',
    ({ runtime, invocation }) => `${runtime} runs its own ${invocation}`,
    ({ runtime, invocation }) =>
      `${runtime} has its own ${invocation}, which is what runs when the user types that and presses Enter. Use --prefix, or rename this file`,
  ),
};
