import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import type { Misplacement } from '../core/diagnostics/reading.js';
import { addToGroup } from '../core/order.js';
import { type Component, IN_HIDDEN_FOLDER } from './component.js';
import { peekField } from './frontmatter.js';
import { isMarkdown } from './model.js';
import { foldersAbove, type Tree, type TreeFile, topFolder } from './tree.js';

type Reason = Misplacement | 'unlisted';
type Home = 'plugin' | 'project';

/** The files that look like skills, commands or agents, and that Claude Code does not load. One for each cause. */
export function passedOver(tree: Tree, components: readonly Component[], home: Home): Diagnostic[] {
  const loaded = new Set(components.map(({ path }) => path));
  // A SKILL.md in `skills` itself hides the skills under it, which are no files of its own.
  const skills = new Set(components.flatMap(({ folder }) => (folder && folder !== 'skills' ? folder : [])));
  const found = new Map<Reason, string[]>();
  for (const [path, file] of tree.files) {
    if (!isMarkdown(path) || loaded.has(path) || IN_HIDDEN_FOLDER.test(path)) continue;
    if (foldersAbove(path).some((folder) => skills.has(folder))) continue;
    const reason = topFolder(path) === 'skills' ? reasonInSkills(file, loaded) : reasonElsewhere(file, home);
    if (reason) addToGroup(found, reason, file.shownAs);
  }
  return [...found].map(([reason, [path = '', ...others]]) =>
    reason === 'unlisted'
      ? diagnose('not-listed', { path }, { others })
      : diagnose('not-loaded', { path }, { reason, others }),
  );
}

function reasonInSkills(file: TreeFile, loaded: ReadonlySet<string>): Reason | undefined {
  const depth = foldersAbove(file.path).length - 1;
  if (posix.basename(file.path) === 'SKILL.md') {
    if (depth !== 2) return 'depth';
    return loaded.has('skills/SKILL.md') ? 'hidden' : undefined;
  }
  return depth === 1 && peekField(file, 'description') ? 'loose' : undefined;
}

function reasonElsewhere(file: TreeFile, home: Home): Reason | undefined {
  if (file.path === 'SKILL.md') return home === 'plugin' ? 'beside-skills' : undefined;
  if (!['commands', 'agents'].includes(topFolder(file.path))) return undefined;
  if (home === 'plugin') return peekField(file, 'description') ? 'unlisted' : undefined;
  return ['name', 'description', 'tools', 'model'].some((key) => peekField(file, key)) ? 'nameless' : undefined;
}
