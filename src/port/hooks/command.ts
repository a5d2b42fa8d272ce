// A hook's command. It keeps its meaning in a folder whose path has spaces, which a plugin's never has in Claude Code.

import type { JsonObject } from '../../core/json.js';
import type { SourcePlugin } from '../../source/plugins.js';

const FOLDER_NAME = 'CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR|SKILL_DIR)';
const FOLDER = new RegExp(String.raw`\$(?:\{(?<braced>${FOLDER_NAME})\}|${FOLDER_NAME}\b)`);
/** A folder variable, an escaped character, or what opens or closes quotes or a subshell. */
const SHELL_PART = new RegExp(String.raw`${FOLDER.source}|\\.|\$\(|[()"\`']`, 'gs');
/** As in `bash -e -c `. */
const RUNS_SHELL = /sh(?: +-\w+)* +-\w*c +$/;
const PROJECT_OR_HOME = /\$\{(?:CLAUDE_PROJECT_DIR|HOME)(?::-[^}]*)?\}|\$(?:CLAUDE_PROJECT_DIR|HOME)|~|\./;
const IN_CLAUDE_FOLDER = new RegExp(
  String.raw`(?<![\w./}~-])(?:(?:${PROJECT_OR_HOME.source})(?<quote>"?)/)?\.claude/(?<path>[\w./-]+)`,
  'g',
);
const IN_VARIABLE = /\$\{?(?<name>\w+)\}?(?<quote>"?)\/(?<path>[\w./-]+)/g;
const IS_CLAUDE_FOLDER = /(?:^|\/)\.claude\/?$/;

/** Quotes each of Claude Code's folder variables, so that the shell takes it as part of one word. */
export function quoteFolders(line: string): string {
  const open: string[] = [];
  const parts = new RegExp(SHELL_PART);
  let result = '';
  let done = 0;
  for (let match = parts.exec(line); match; match = parts.exec(line)) {
    const [part] = match;
    const isQuoted = open.at(-1) === '"';
    let text = part;
    if (FOLDER.test(part)) text = isQuoted ? part : `"${part}"`;
    else if (part === "'" && !isQuoted) {
      const end = line.indexOf("'", parts.lastIndex);
      if (end < 0) break;
      text = `'${singleQuoted(line.slice(parts.lastIndex, end), RUNS_SHELL.test(line.slice(0, match.index)))}'`;
      parts.lastIndex = end + 1;
    } else trackNesting(open, part);
    result += line.slice(done, match.index) + text;
    done = parts.lastIndex;
  }
  return result + line.slice(done);
}

/** `open` is the stack of double quotes, backticks and brackets that have not been closed. */
function trackNesting(open: string[], part: string): void {
  const inside = open.at(-1);
  const closer = inside?.endsWith('(') ? ')' : inside;
  if (part === closer) open.pop();
  else if (['"', '`', '$('].includes(part) || (part === '(' && inside !== '"')) open.push(part);
}

/** Claude Code fills in `${NAME}` even here. A shell that gets the text as its script does so itself. */
function singleQuoted(text: string, isScript: boolean): string {
  return isScript
    ? quoteFolders(text)
    : text.replace(new RegExp(FOLDER, 'g'), (part, braced) => (braced ? `'"${part}"'` : part));
}

/** A project's settings name its scripts by way of `.claude`, or of a variable in `env` that leads there. */
export function fromPluginRoot(word: string, { files }: SourcePlugin, env: JsonObject = {}): string {
  const rerooted = (whole: string, quote: string | undefined, path: string): string =>
    files.has(path) ? `\${CLAUDE_PLUGIN_ROOT}${quote ?? ''}/${path}` : whole;
  return word
    .replace(IN_CLAUDE_FOLDER, rerooted)
    .replace(IN_VARIABLE, (whole, name, quote, path) =>
      IS_CLAUDE_FOLDER.test(String(env[name])) ? rerooted(whole, quote, path) : whole,
    );
}

/** A program and its arguments as a command line, in which only Claude Code's folder variables are filled in. */
export function asLine(argv: readonly string[]): string {
  return argv.map((word) => `'${singleQuoted(word.replaceAll("'", `'\\''`), false)}'`).join(' ');
}
