import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { topFolder } from '../../source/tree.js';
import { type MarkdownFile, owningComponent } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import type { TargetLayout } from '../layout/index.js';
import { checkPrograms } from './programs.js';
import type { FoundPaths } from './reference.js';
import { rootPath } from './rewrite.js';

/** One warning for each folder of a plugin's missing paths, since they have one cause. */
export function* checkMissingPaths(scans: readonly FileReferences[]): Generator<Diagnostic> {
  // With no manifest, the source may be only a part of the plugin, and the rest may hold what is missing.
  const guides = new Set(
    scans.filter(({ doc, paths }) => paths.showsOtherPlugin && doc.plugin.manifest).map(enclosingUnit),
  );
  const missing = scans.flatMap((scan) =>
    scan.paths.missing.map(({ start, text, mayBeSample }) => {
      return { doc: scan.doc, start, text, isSample: mayBeSample === true && guides.has(enclosingUnit(scan)) };
    }),
  );
  const groups = groupBy(
    missing,
    ({ doc, text, isSample }) => `${isSample} ${doc.plugin.shownAs} ${posix.dirname(text)}`,
  );
  for (const group of groups.values()) {
    const [{ doc, start, text, isSample }] = group as [(typeof missing)[number]];
    yield diagnose(isSample ? 'sample-path' : 'path-not-found', doc.placeAt(start), {
      path: text,
      count: group.length,
    });
  }
}

/** A skill's files count as one, unless the skill is the whole plugin. */
function enclosingUnit({ doc }: FileReferences): Component | MarkdownFile {
  const owner = owningComponent(doc);
  return owner?.folder ? owner : doc;
}

/** Once for each folder, at the first file that leads into it. */
export function* checkUnreadableFolders(scans: readonly FileReferences[], layout: TargetLayout): Generator<Diagnostic> {
  const { addFolder: command, name: runtime, projectFolder } = layout.target;
  const folders = new Set<string>();
  for (const { doc, paths } of scans) {
    const root = rootPath(doc, layout);
    if (!command || root === undefined || root === projectFolder) continue;
    for (const { path, start, sibling = doc.plugin, inProject } of paths.found) {
      const top = topFolder(layout.outputPath(sibling, path));
      // A skill's own folder is opened when the skill is.
      const isOwn = top === 'skills' && (!doc.component || layout.locate(doc.component).kind === 'skill');
      const folder = `${root}/${top}`;
      if (isOwn || inProject || folders.has(folder)) continue;
      folders.add(folder);
      yield diagnose('outside-workspace', doc.placeAt(start), { runtime, folder, command });
    }
  }
}

/** Commands that count on Claude Code for a program or for the project's folder. */
export function* checkCommands(doc: MarkdownFile, paths: FoundPaths): Generator<Diagnostic> {
  yield* checkPrograms(doc, paths);
  const project = paths.project.find(({ isAfterCd }) => isAfterCd);
  if (project) yield diagnose('claude-variable', doc.placeAt(project.start), { name: 'CLAUDE_PROJECT_DIR' });
}
