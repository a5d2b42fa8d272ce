import { posix } from 'node:path';
import { installerKind, kind, list } from './kind.js';

const size = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
const times = (count: number): string => (count > 1 ? ` (and ${count - 1} more like it)` : '');

/** What an agent can do where a limit is not enforced. */
const TOOL_LIMITS = {
  'tool lists': 'use tools that it does not list, and only its text tells it not to',
  'read-only agents': 'edit files, and only its text tells it not to',
  'edit-only agents': 'create files, though it may only edit them',
  'search-only agents': 'fetch any address, though it may only search the web',
};

export const portKinds = {
  /** A supporting page is not UTF-8 or UTF-16. */
  'not-text': kind<{ fate: string }>(
    'warning',
    'advice',
    'a markdown file is not UTF-8',
    ({ fate }) => `this file is not valid UTF-8 or UTF-16 text, so it was ${fate}. Save it as UTF-8`,
  ),
  /** A name depends on the current folder's. */
  'name-from-folder': kind<{ what: string; name: string; remedy: string }>(
    'warning',
    'advice',
    'a name comes from the folder',
    ({ what, name, remedy }) =>
      `this ${what} is named after its folder, "${name}", so a clone with another name produces different output. ${remedy}`,
  ),
  /** A skill, command or agent is not UTF-8 or UTF-16. */
  'undecodable-entry': kind<{ noun: string }>(
    'error',
    'lost',
    ({ noun }) => `a ${noun} file is not UTF-8`,
    ({ noun }) =>
      `this ${noun} is not valid UTF-8 or UTF-16 text, so it cannot be ported. Save it as UTF-8, or leave it out with --exclude`,
  ),
  /** The plugin's code was copied for a script. */
  'whole-plugin': kind<{ path: string; files: number; bytes: number; behind: string[] }>(
    'note',
    'advice',
    "a script makes its plugin's code ship",
    ({ path, files, bytes, behind }) =>
      `${path} can open any file of its plugin, so its code and data ship: ${files} supporting ${files === 1 ? 'file' : 'files'}, ${size(bytes)} for each target. Pass --exclude for what is not needed${behind.length > 0 ? `. Docs, media, tests, build output and other ports are not copied, unless --include names them: ${list(behind)}` : ''}`,
  ),
  /** Unused files were not copied. */
  'left-out': kind<{ names: string[] }>(
    'note',
    'advice',
    'unused files are not copied',
    ({ names }) => `not ported, as no skill, command or agent refers to them: ${list(names)}`,
  ),
  /** A feature needs `--with`, or cannot be ported. */
  'not-ported': kind<{ what: string; names: string[]; remedy?: string }>(
    'warning',
    'lost',
    ({ what }) => `${what} are not ported`,
    ({ what, names, remedy = 'Set them up in the runtime by hand' }) =>
      `${what} are not ported${names.length > 0 ? ` (${list(names)})` : ''}, so what relies on them will not work unchanged. ${remedy}`,
  ),
  /** A listed plugin is not in the folder. */
  'plugin-elsewhere': kind<{ name: string }>(
    'warning',
    'advice',
    ({ name }) => `${name} is not in this folder`,
    ({ name }) => `the plugin "${name}" is not in this folder, so it was not ported. askconv add fetches it`,
  ),
  /** `--only` included a dependency. */
  'brought-along': kind<{ names: string[] }>(
    'note',
    'advice',
    'dependencies are ported too',
    ({ names }) => `what this depends on is also ported: ${list(names)}`,
  ),
  /** A file refers to a plugin that `--plugin` excludes, or calls one that the sources lack. */
  'plugin-not-chosen': installerKind<{ name: string; plugin: string; isAbsent?: boolean }>(
    'warning',
    'advice',
    ({ plugin }) => `it refers to the plugin ${plugin}`,
    ({ name, plugin, isAbsent }) =>
      `this refers to ${name} of the plugin "${plugin}", which this run leaves out. Add it to ${isAbsent ? 'the sources' : '--plugin'}, unless it is ported already`,
  ),
  /** A built-in command has the same name. */
  'built-in-command': kind<{ runtime: string; invocation: string }>(
    'note',
    'differs',
    ({ runtime, invocation }) => `${runtime} has its own ${invocation}`,
    ({ runtime, invocation }) =>
      `${runtime} has its own ${invocation}, which may run instead when the user types it. Use --prefix, or rename this file`,
  ),
  /** The original skill can override its port. */
  'shadowed-skill': installerKind<{ runtime: string; folder: string }>(
    'warning',
    'differs',
    ({ runtime }) => `${runtime} may load the original skill`,
    ({ runtime, folder }) =>
      `${runtime} also reads ${folder}, where this original can override its port of the same name. Use --prefix, or move the original`,
  ),
  /** A description was shortened. */
  'description-cut': kind<{ length: number; limit: number }>(
    'warning',
    'differs',
    'a description is shortened',
    ({ length, limit }) =>
      `the description has ${length} characters and was shortened to fit ${limit}. Write a shorter one`,
  ),
  /** A frontmatter key is not ported. */
  'dropped-key': kind<{ runtime: string; key: string }>(
    'note',
    'differs',
    ({ key }) => `"${key}" is dropped`,
    ({ runtime, key }) => `"${key}" is not carried over to ${runtime}`,
  ),
  /** The runtime does not know a model. */
  'dropped-model': kind<{ runtime: string; model: string }>(
    'note',
    'differs',
    'the current model is used',
    ({ runtime, model }) =>
      `"model: ${model}" was dropped, so ${runtime} uses its current model. Map it under "models" in the config`,
  ),
  /** An agent's tool has no equivalent. */
  'dropped-tool': kind<{ runtime: string; tools: string[] }>(
    'note',
    'differs',
    ({ tools }) => `an agent does not get ${list(tools, 2)}`,
    ({ runtime, tools }) =>
      `tools that this agent does not get on ${runtime}: ${tools.join(', ')}. Map them under "tools" in the config`,
  ),
  /** A limit in the frontmatter is not enforced. */
  'dropped-limit': kind<{ runtime: string; key: string }>(
    'warning',
    'lost',
    ({ runtime, key }) => `${runtime} does not enforce "${key}"`,
    ({ runtime, key }) =>
      `"${key}" was dropped, so ${runtime} does not enforce it. Set that limit in the runtime itself`,
  ),
  /** An agent loses a tool that it had in part. */
  'scoped-tool': kind<{ runtime: string; verb: 'grant' | 'deny'; tools: string[] }>(
    'warning',
    'lost',
    ({ runtime, verb }) => `${runtime} cannot ${verb} part of a tool`,
    ({ runtime, verb, tools }) =>
      `${runtime} cannot ${verb} part of a tool, so this agent does not get ${tools.join(', ')} at all. List only whole tools that it may have`,
  ),
  /** An agent can do more than its tool list allows. */
  'tools-not-enforced': kind<{ runtime: string; limit: keyof typeof TOOL_LIMITS }>(
    'warning',
    'lost',
    ({ runtime, limit }) => `${runtime} does not enforce ${limit}`,
    ({ runtime, limit }) =>
      `on ${runtime} this agent can ${TOOL_LIMITS[limit]}. Limit it in the runtime if that matters`,
  ),
  /** An agent returns its question to its caller. */
  'agent-asks': kind(
    'note',
    'differs',
    'an agent returns its question to the caller',
    () =>
      'this agent asks the user, whom a subagent often cannot reach. It is told to return the question to its caller',
  ),
  /** The model may invoke a user-only skill. */
  'manual-skill': kind<{ runtime: string; caveat: string }>(
    'warning',
    'lost',
    ({ runtime }) => `${runtime} does not fully support manual skills`,
    ({ runtime, caveat }) => `only the user may invoke this skill, but on ${runtime} ${caveat}`,
  ),
  /** A user-only skill became a command. */
  'manual-as-command': kind<{ runtime: string }>(
    'note',
    'differs',
    'a manual skill became a command',
    ({ runtime }) => `${runtime} has no manual skills, so this one became a command, which only the user invokes`,
  ),
  /** The runtime treats ordinary text as a template. */
  'template-text': kind<{ runtime: string; text: string; effect: string; count: number }>(
    'warning',
    'lost',
    ({ runtime, text }) => `${runtime} treats "${text}" as a template`,
    ({ runtime, text, effect, count }) =>
      `"${text}"${times(count)} is ordinary text, but ${runtime} will ${effect}, and has no escape. Reword it, or move it to a file that this one refers to`,
  ),
  /** Text looks like a template, and still reaches the model. */
  'template-escaped': kind<{ runtime: string; text: string; effect: string; count: number; outcome: string }>(
    'note',
    'differs',
    ({ text, outcome }) => `"${text}": ${outcome}`,
    ({ runtime, text, effect, count, outcome }) =>
      `"${text}"${times(count)} looks like a template to ${runtime}, which would ${effect}. In the port, ${outcome}`,
  ),
  /** A file uses `$1` but never `$0`. */
  'second-argument': kind(
    'warning',
    'advice',
    '$1 is the second argument',
    () =>
      '$1 was ported as the second argument, as Claude Code reads it, but this file never uses the first. Write $0 if you mean the first',
  ),
  /** A path does not exist in the source. */
  'path-not-found': kind<{ path: string; count: number }>(
    'warning',
    'lost',
    ({ path }) => `${posix.basename(path)} is not in the source`,
    ({ path, count }) =>
      `${path}${times(count)} is not in the source, so it was not shipped. Convert a folder that contains it, or fix the path`,
  ),
  /** A missing path was treated as an example. */
  'sample-path': kind<{ path: string; count: number }>(
    'note',
    'advice',
    'a path is treated as an example',
    ({ path, count }) =>
      `${path}${times(count)} is not in the source, and was treated as an example, like others near it`,
  ),
  /** A link or path breaks in the port. */
  'dead-path': kind<{ path: string; file: string }>(
    'warning',
    'lost',
    ({ path }) => `the path to ${posix.basename(path)} breaks`,
    ({ path, file }) =>
      `${path} leads to ${file} in the source, but not in the port. Start it with \${CLAUDE_PLUGIN_ROOT}, or move what it names into the skill`,
  ),
  /** A reference still uses the old name. */
  'dead-name': kind<{ name: string }>(
    'warning',
    'lost',
    ({ name }) => `${name} is called by its old name`,
    ({ name }) =>
      `${name} has another name in the port, and keeps its old one here. Name it in the prose too, or reword this`,
  ),
  /** The runtime cannot read the supporting files. */
  'outside-workspace': installerKind<{ runtime: string; folder: string; command: string }>(
    'warning',
    'lost',
    ({ runtime }) => `${runtime} does not read files outside the project`,
    ({ runtime, folder, command }) =>
      `this refers to a file in ${folder}, and the file tools of ${runtime} do not read outside the project. Start it as: ${command} ${folder}`,
  ),
  /** Only Claude Code sets a variable. */
  'claude-variable': kind<{ name: string }>(
    'warning',
    'lost',
    ({ name }) => `${name} is not set`,
    ({ name }) =>
      `Claude Code sets ${name} for the source, and nothing sets it for the port. Give it a default, or do without it`,
  ),
  /** A file is over 50 KB (40 KB for Codex). */
  'large-file': kind<{ kilobytes: number; runtime: string }>(
    'warning',
    'advice',
    'a file is large',
    ({ kilobytes, runtime }) =>
      `this file is over ${kilobytes} KB once converted, and ${runtime} may cut it short when the model reads it. Split it`,
  ),
};
