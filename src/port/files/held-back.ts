// Prompts that need a file which is held back.

import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { LETTER } from '../../core/letters.js';
import { isIncluded } from '../../markdown/includes.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill } from '../../source/plugins.js';
import { isAt, parentFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { baseFolder, SEGMENT } from '../paths/reference.js';
import { isInSample, mayBeInProject } from '../paths/usage.js';
import { commandWrites, ordersWriting } from '../paths/writing.js';

const ANCHOR = String.raw`(?<anchor>\$\{?CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR)\}?"?/|(?<![\w-])\.claude/(?=skills/))`;
const PATH = new RegExp(
  String.raw`(?:${ANCHOR}|(?<![${LETTER}\w.+/~}$-]))(?<written>(?:${SEGMENT}/){0,20}${SEGMENT}(?<!\.))`,
  'g',
);
/** The sentence forbids the file, or can do without it. */
const NOT_NEEDED = /\b(?:not|never|don't|if|unless|optional(?:ly)?|(?:git)?ignored?)\b/i;
const SENTENCE_END = /[.;!?] /;
/** An installer makes these again. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|__pycache__)(?:\/|$)/;
const REACH = 200;

interface Mention {
  start: number;
  /** The paths in the plugin that it may mean. */
  leadsTo: string[];
  isWritten: boolean;
  isNeeded: boolean;
}

/** Once for each file. One that the prompt also writes is its product, which a first run lacks on Claude Code too. */
export function* checkHeldBackPaths(scan: FileReferences): Generator<Diagnostic> {
  const { doc } = scan;
  const { body, plugin } = doc;
  const named = plugin.heldBack.filter(
    ({ path, reason }) => reason !== 'excluded' && !INSTALLED.test(path) && body.includes(posix.basename(path)),
  );
  if (named.length === 0) return;
  const mentions = [...body.matchAll(PATH)]
    .filter(({ 0: whole }) => named.some(({ path }) => whole.includes(posix.basename(path))))
    .map((match) => readMention(scan, match));
  for (const { path, isFolder } of named) {
    const own = mentions.filter(({ leadsTo }) =>
      leadsTo.some((each) => (isFolder ? each.startsWith(`${path}/`) : each === path)),
    );
    const isProduct = mentions.some(({ leadsTo, isWritten }) => isWritten && leadsTo.some((each) => isAt(each, path)));
    const needing = own.find(({ isNeeded }) => isNeeded);
    if (needing && !isProduct)
      yield diagnose('needs-held-back', doc.placeAt(needing.start), { path: showInside(plugin.shownAs, path) });
  }
}

function readMention({ doc, paths }: FileReferences, match: RegExpExecArray): Mention {
  const { 0: whole, index: start, groups: { anchor, written = '' } = {} } = match;
  const line = doc.context.lineAt(start);
  const end = start + whole.length;
  const before = doc.body.slice(Math.max(line.start, start - REACH), start);
  const after = doc.body.slice(end, Math.min(line.end, end + REACH));
  const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
  const isLink = before.endsWith('](') || isIncluded(doc.body, start);
  return {
    start,
    leadsTo: startFolders(doc, anchor, written, isLink).map((folder) => posix.join(folder, written)),
    isWritten: ordersWriting(before) || commandWrites(before),
    isNeeded:
      !NOT_NEEDED.test(sentence) && !isInSample(doc, start) && !paths.missing.some((each) => each.start === start),
  };
}

/** The folders of the plugin that a path may start from. None where it more likely means the user's own file. */
function startFolders(doc: MarkdownFile, anchor: string | undefined, written: string, isLink: boolean): string[] {
  const { plugin, file } = doc;
  if (anchor?.includes('SKILL')) return [baseFolder(doc)];
  if (anchor) return anchor.includes('PLUGIN') ? [''] : ['', SOURCE_FOLDER];
  if (isLink || written.startsWith('../')) return [parentFolder(file.path), baseFolder(doc)];
  if (posix.normalize(written).startsWith('.')) return [];
  if (enclosingSkill(plugin, file.path)) return [parentFolder(file.path), baseFolder(doc)];
  return plugin.manifest && written.includes('/') && !mayBeInProject(written) ? [''] : [];
}
