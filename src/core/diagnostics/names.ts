import { kind, list } from './kind.js';

export const nameKinds = {
  /** A prompt uses a tool that only Claude Code has. */
  'claude-tool': kind<{ tool: string; feature: string; files: number }>(
    'warning',
    'lost',
    ({ tool }) => `only Claude Code has ${tool}`,
    ({ tool, feature, files }) =>
      `${tool === feature ? `this uses Claude Code's` : `${tool} is one of Claude Code's tools for`} ${feature}, which the port cannot supply${files > 1 ? ` (${files} files name them)` : ''}. A note in the port tells the model how to do without it. Check that this is good enough`,
  ),
  /** Something depends on Claude Code's settings, sessions or CLI. */
  'claude-installation': kind<{ part: string }>(
    'warning',
    'lost',
    ({ part }) => `it uses Claude Code's ${part}`,
    ({ part }) =>
      `this uses Claude Code's own ${part}, which another runtime does not share. Say what to do there, or leave it out with --exclude`,
  ),
  /** A name is taken, too long or invalid. */
  renamed: kind<{ written: string; name: string; cause: string }>(
    'note',
    'differs',
    ({ written, name }) => `${written} is named ${name}`,
    ({ written, name, cause }) =>
      `"${written}" is named "${name}" in the port, as ${cause}. Rename it to choose for yourself`,
  ),
  /** A command was merged into the skill that it calls. */
  'command-merged': kind<{ skill: string; name: string }>(
    'note',
    'differs',
    ({ name }) => `the command and skill ${name} became one`,
    ({ skill, name }) => `this command only calls ${skill}, so the two became one, named "${name}"`,
  ),
  /** An agent cannot load a skill that it preloads. */
  'skill-out-of-reach': kind<{ runtime: string; names: string[] }>(
    'warning',
    'lost',
    'an agent cannot load its skills',
    ({ runtime, names }) =>
      `${runtime} does not preload skills, and this agent has no tool with which to get ${list(names)}. Give it Read, or copy the text into it`,
  ),
  /** An agent loses tools when another agent starts it. */
  'nested-tools-cut': kind<{ runtime: string; agent: string; tools: string[] }>(
    'warning',
    'lost',
    ({ agent }) => `${agent} loses tools when an agent starts it`,
    ({ runtime, agent, tools }) =>
      `when this agent starts ${agent}, ${runtime} gives that one only the tools that both have, so it lacks ${list(tools)}. Add them here, or start it from a skill`,
  ),
  /** An agent got the skill tool, to preload skills. */
  'skill-tool-added': kind<{ runtime: string }>(
    'note',
    'differs',
    'an agent loads its skills itself',
    ({ runtime }) => `${runtime} does not preload skills, so this agent gets the tool that loads them`,
  ),
};
