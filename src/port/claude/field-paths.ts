// Paths in a frontmatter that is kept whole: those of permission rules, and of a skill's hooks.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { applyEdits } from '../../core/edits.js';
import { asObject } from '../../core/json.js';
import { createContext } from '../../markdown/context.js';
import { type ComponentFile, field, type MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { type FoundPaths, findPaths, type PathReference } from '../paths/find.js';
import { portPaths } from '../paths/rewrite.js';
import { portMatcher } from './matchers.js';

const ROOT_VARIABLE = 'CLAUDE_PLUGIN_ROOT';
const SHELL_RULE = /^(?:Bash|PowerShell)\(/;
const QUOTED_HOME = /(?<=^|[\s`(])"\$HOME\/(?=\.claude\/)/g;

/** One string of a key's value, as a file of its own. */
function docFor(doc: MarkdownFile, key: string, text: string): MarkdownFile {
  return { ...doc, body: text, context: createContext(text), placeAt: () => doc.placeOfKey(key) };
}

function pathsFrom(anchors: readonly PathReference['anchor'][], doc: MarkdownFile): FoundPaths {
  const paths = findPaths(doc);
  return { ...paths, project: [], found: paths.found.filter(({ anchor }) => anchors.includes(anchor)) };
}

function mapStrings(value: unknown, map: (text: string, key?: string) => string, ownKey?: string): unknown {
  if (typeof value === 'string') return map(value, ownKey);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, map));
  const pairs = Object.entries(asObject(value) ?? {});
  return pairs.length > 0 ? Object.fromEntries(pairs.map(([key, each]) => [key, mapStrings(each, map, key)])) : value;
}

export function isShellRule(rule: string): boolean {
  return SHELL_RULE.test(rule);
}

/** A rule with its paths spelt as the body spells them, since Claude Code compares the two as text. */
export function portRulePaths(doc: MarkdownFile, key: string, rule: string, layout: TargetLayout): string {
  // As inline code, a shell's rule is read as the commands of the body are.
  const mark = isShellRule(rule) ? '`' : '';
  const part = docFor(doc, key, mark + rule + mark);
  const ported = applyEdits(part.body, portPaths(part, pathsFrom(['plugin', 'skill', 'home'], part), layout).edits);
  return withTilde(ported.slice(mark.length, ported.length - mark.length), layout);
}

/** No rule allows a command that has `$HOME` and an argument. `~/"…"` is the same path, and a rule can allow that. */
export function withTilde(text: string, { options }: TargetLayout): string {
  return options.global ? text.replace(QUOTED_HOME, '~/"') : text;
}

function hasPluginHooks({ component, plugin, fields }: MarkdownFile): boolean {
  return component?.kind === 'skill' && plugin.manifest !== undefined && fields.has('hooks');
}

/** The paths in a skill's hooks, with the text that holds them. Their files have to ship, or a guard would fail open. */
export function findHookPaths(doc: MarkdownFile): (FoundPaths & { doc: MarkdownFile }) | undefined {
  if (!doc.isForClaude || !hasPluginHooks(doc)) return undefined;
  const part = docFor(doc, 'hooks', JSON.stringify(field(doc, 'hooks')).replaceAll('\\"', '"'));
  return { ...pathsFrom(['plugin'], part), doc: part };
}

export function* checkHookPaths(doc: MarkdownFile): Generator<Diagnostic> {
  const { found = [], missing = [] } = findHookPaths(doc) ?? {};
  for (const { text } of missing) yield diagnose('path-not-found', doc.placeOfKey('hooks'), { path: text, count: 1 });
  for (const file of found.flatMap(({ path }) => doc.plugin.files.get(path) ?? [])) {
    if (!toText(file.bytes).includes(ROOT_VARIABLE)) continue;
    yield diagnose('claude-variable', { path: file.shownAs }, { name: ROOT_VARIABLE });
  }
}

/** For the hook of a skill in `.claude`, the variable holds the skill's folder. */
export function portHookPaths(doc: ComponentFile, layout: TargetLayout): unknown {
  const hooks = field(doc, 'hooks');
  if (!hasPluginHooks(doc)) return hooks;
  const folder = posix.dirname(layout.locate(doc.component).path);
  return mapStrings(hooks, (text, key) => {
    if (key === 'matcher') return portMatcher(text, doc.plugin, layout);
    const edits = pathsFrom(['plugin'], docFor(doc, 'hooks', text)).found.map(({ start, end, path }) => {
      const to = posix.relative(`/${folder}`, `/${layout.outputPath(doc.plugin, path)}`);
      const quote = text.slice(start, end).includes('"') ? '"' : '';
      return { start, end, text: `\${${ROOT_VARIABLE}}/${to}${quote}` };
    });
    return applyEdits(text, edits);
  });
}
