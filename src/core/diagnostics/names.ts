import { kind, list } from './kind.js';

export const nameKinds = {
  /** The text uses Claude Code's tools for teams, schedules, workflow scripts or hosted pages. */
  'claude-tool': kind<{ tool: string; feature: string; files: number }>(
    'warning',
    'lost',
    ({ tool }) => `only Claude Code has ${tool}`,
    ({ tool, feature, files }) =>
      `${tool} is one of Claude Code's tools for ${feature}, which the port cannot supply${files > 1 ? ` (${files} files name them)` : ''}. A note in the port tells the model how to do without it. Check that this is good enough`,
  ),
  /** A prompt or script depends on Claude Code itself, such as its settings, stored sessions or CLI. */
  'claude-installation': kind<{ part: string }>(
    'warning',
    'lost',
    ({ part }) => `it uses Claude Code's ${part}`,
    ({ part }) =>
      `this uses Claude Code's own ${part}, which another runtime does not share. Say what to do there, or leave it out with --exclude`,
  ),
  /** A name is taken, too long or not valid on the runtime, so the port uses another. */
  renamed: kind<{ written: string; name: string; cause: string }>(
    'note',
    'differs',
    ({ written, name }) => `${written} is named ${name}`,
    ({ written, name, cause }) =>
      `"${written}" is named "${name}" in the port, as ${cause}. Rename it to choose for yourself`,
  ),
  /** A command that only calls the skill of the same name was merged into it. */
  'command-merged': kind<{ skill: string; name: string }>(
    'note',
    'differs',
    ({ name }) => `the command and skill ${name} became one`,
    ({ skill, name }) => `this command only calls ${skill}, so the two became one, named "${name}"`,
  ),
  /** An agent preloads a skill, but has no tool to load or read it. */
  'skill-out-of-reach': kind<{ runtime: string; names: string[] }>(
    'warning',
    'lost',
    'an agent cannot load its skills',
    ({ runtime, names }) =>
      `${runtime} does not preload skills, and this agent has no tool with which to get ${list(names)}. Give it Read, or copy the text into it`,
  ),
  /** An agent that preloads skills and cannot read files was granted the skill tool. */
  'skill-tool-added': kind<{ runtime: string }>(
    'note',
    'differs',
    'an agent loads its skills itself',
    ({ runtime }) => `${runtime} does not preload skills, so this agent gets the tool that loads them`,
  ),
};
