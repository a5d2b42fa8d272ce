import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import type { Misplacement } from '../core/diagnostics/reading.js';
import { addToGroup } from '../core/order.js';
import { type Component, IN_HIDDEN_FOLDER } from './component.js';
import { peekField } from './frontmatter.js';
import { isMarkdown } from './model.js';
import { foldersAbove, type Tree, topFolder } from './tree.js';

type Reason = Misplacement | 'unlisted';

/** The files that look like skills, commands or agents, and that Claude Code does not load. One for each cause. */
export function passedOver(tree: Tree, components: readonly Component[], home: 'plugin' | 'project'): Diagnostic[] {
  const loaded = new Set(components.map(({ path }) => path));
  // A SKILL.md in `skills` itself hides the skills under it, which are no files of its own.
  const skills = new Set(components.flatMap(({ folder }) => (folder && folder !== 'skills' ? folder : [])));
  const has = (path: string, key: string): boolean => peekField(tree.files.get(path), key) !== undefined;

  function reasonFor(path: string): Reason | undefined {
    if (path === 'SKILL.md') return home === 'plugin' ? 'beside-skills' : undefined;
    const top = topFolder(path);
    const depth = foldersAbove(path).length - 1;
    if (top === 'skills' && posix.basename(path) === 'SKILL.md') {
      if (depth !== 2) return 'depth';
      return loaded.has('skills/SKILL.md') ? 'hidden' : undefined;
    }
    if (top === 'skills') return depth === 1 && has(path, 'description') ? 'loose' : undefined;
    if (top !== 'commands' && top !== 'agents') return undefined;
    if (home === 'plugin') return has(path, 'description') ? 'unlisted' : undefined;
    return ['name', 'description', 'tools', 'model'].some((key) => has(path, key)) ? 'nameless' : undefined;
  }

  const found = new Map<Reason, string[]>();
  for (const [path, { shownAs }] of tree.files) {
    if (!isMarkdown(path) || loaded.has(path) || IN_HIDDEN_FOLDER.test(path)) continue;
    const reason = foldersAbove(path).some((folder) => skills.has(folder)) ? undefined : reasonFor(path);
    if (reason) addToGroup(found, reason, shownAs);
  }
  return [...found].map(([reason, [path = '', ...others]]) =>
    reason === 'unlisted'
      ? diagnose('not-listed', { path }, { others })
      : diagnose('not-loaded', { path }, { reason, others }),
  );
}
