import { installerKind, kind, list } from './kind.js';

/** About how a runtime lists a port's skills and commands. */
export const listingKinds = {
  /** There are more skills than the runtime lists. */
  'skill-list-full': installerKind<{ runtime: string; fitting: number; count: number; effect: string; remedy: string }>(
    'warning',
    'lost',
    ({ runtime }) => `the skill list of ${runtime} is full`,
    ({ runtime, fitting, count, effect, remedy }) =>
      `the list of skills that ${runtime} gives its model has room for about ${fitting} of these ${count}. The rest, this one among them, ${effect}. Port fewer with --plugin or --only, or ${remedy}`,
  ),
  /** A skill contains another `SKILL.md`. */
  'nested-skill': kind<{ runtime: string; others: string[] }>(
    'warning',
    'differs',
    ({ runtime }) => `${runtime} loads a nested SKILL.md as a skill`,
    ({ runtime, others }) => {
      const likewise = others.length > 0 ? `, and likewise ${list(others, 3)}` : '';
      return `this is only a file of its skill in Claude Code, but ${runtime} loads it as a skill of its own${likewise}. Use another name, such as SKILL.template.md, or --exclude`;
    },
  ),
  /** A built-in command runs instead of the port. */
  'command-clash': installerKind<{ runtime: string; invocation: string }>(
    'warning',
    'lost',
    ({ runtime, invocation }) => `${runtime} runs its own ${invocation}`,
    ({ runtime, invocation }) =>
      `${runtime} has its own ${invocation}, which is what runs when the user types that and presses Enter. Use --prefix, or rename this file`,
  ),
};
