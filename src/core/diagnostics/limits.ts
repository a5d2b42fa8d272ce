import { installerKind, kind } from './kind.js';

/** What becomes of the limits of a skill or an agent. */
export const limitKinds = {
  /** An item is left out, because its ban cannot be enforced. */
  'ban-not-enforced': installerKind<{ runtime: string; name: string; bans: string[]; isPorted: boolean }>(
    'warning',
    'lost',
    ({ runtime, name, isPorted }) => (isPorted ? `${runtime} cannot restrict ${name}` : `${name} is left out`),
    ({ runtime, name, bans, isPorted }) =>
      `${runtime} cannot enforce ${bans.join(' or ')}, so ${name} ${
        isPorted
          ? 'may do more there than in Claude Code. Remove it, or pass --accept ban-not-enforced'
          : 'is left out. Pass --accept ban-not-enforced to port it anyway'
      }`,
  ),
  /** `copilot -p` cannot invoke a user-only skill. */
  'manual-unreachable': kind<{ where: string }>(
    'note',
    'differs',
    ({ where }) => `${where} cannot invoke a manual skill`,
    ({ where }) => `only the user may invoke this skill, which is not possible under ${where}. Use the terminal UI`,
  ),
  /** A hook enforces an agent's tool list. */
  'tools-by-hook': kind<{ runtime: string }>(
    'note',
    'differs',
    ({ runtime }) => `a hook enforces agents' tool lists on ${runtime}`,
    ({ runtime }) =>
      `${runtime} has no tool list for an agent, so a hook of askconv's denies the other tools. It takes effect once you approve it`,
  ),
};
