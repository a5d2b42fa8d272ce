// The fourth stage: the bytes of each selected file. `plugin-parts.ts` adds what a plugin has once.

import type { Invocable } from '../../core/plan.js';
import type { PluginFile } from '../../source/plugins.js';
import { emitBesideScripts } from '../files/beside-scripts.js';
import { emitLicences } from '../files/licences.js';
import { startableBytes } from '../files/line-ends.js';
import { portScripts } from '../files/port-scripts.js';
import { pythonSteps } from '../files/python-packages.js';
import { emitSideFile } from '../frontmatter/side-file.js';
import type { TargetLayout } from '../layout/index.js';
import type { OutputLocation } from '../layout/locations.js';
import { checkFolderNames } from '../names/folder-names.js';
import { isForUsers } from '../names/names.js';
import type { PortOutput } from '../output.js';
import { checkUnreadableFolders } from '../paths/checks.js';
import { allCopies, allScans, type PluginFiles } from '../select/files.js';
import type { Selection } from '../select/index.js';
import { emitComponent, emitSupportingFile } from './markdown.js';
import { plannedFile, plannedPath } from './owner.js';
import { findRelay } from './relay.js';
import { checkSkillList } from './skill-list.js';

/** A planned file, with the source file that it is the port of. */
export interface EmittedFile extends PluginFile {
  path: string;
  bytes: Uint8Array;
}

/** The skills, commands and agents, and their supporting files. */
export function emit(selection: Selection, layout: TargetLayout): PortOutput & { emitted: EmittedFile[] } {
  const { collected, copies, unreached } = selection;
  const isReached = ({ doc }: { doc: PluginFile }): boolean => !unreached.has(doc.file);
  // A command that only calls a skill is written as that skill.
  const scans = selection.scans.filter(
    ({ doc: { component } }) => !component || layout.locate(component).doc.component === component,
  );
  const scripts = portScripts(collected, layout);
  const markdown = scans.map((scan) => {
    const { doc } = scan;
    const location = doc.component && layout.locate(doc.component);
    return { doc, location, ...(location ? emitComponent(scan, location, layout) : emitSupportingFile(scan, layout)) };
  });
  const { packages, ...beside } = emitBesideScripts(collected, layout);
  const replaced = new Set([...markdown.map(({ replaces }) => replaces), ...beside.replaced]);
  const ports = markdown.flatMap(({ doc: { plugin, file }, files }) =>
    files.map((each) => ({ plugin, file, ...each })),
  );
  for (const { plugin, file } of copies.filter(({ file }) => !replaced.has(file))) {
    const bytes = startableBytes({ ...file, bytes: scripts.bytes.get(file) ?? file.bytes });
    ports.push({ plugin, file, path: layout.outputPath(plugin, file.path), bytes, executable: file.executable });
  }
  const files = ports.map(({ plugin, file, path, bytes, executable = false }) =>
    plannedFile({ plugin, file }, { path, bytes, executable, isPrivate: file.isPrivate }, layout),
  );
  const shipped = [...selection.scans.map(({ doc }) => doc), ...copies];
  return {
    files: [...files, ...beside.files, ...emitLicences(shipped, layout)],
    invocables: markdown.flatMap(({ location }) => (location ? invocable(location, layout) : [])),
    emitted: ports.map((port) => ({ ...port, path: plannedPath(layout, port.plugin, port.path) })),
    packages,
    steps: [...packages.map(({ step }) => step), ...collected.flatMap((each) => pythonSteps(each, layout))],
    diagnostics: [
      ...checkUnreadableFolders(selection.scans.filter(isReached), layout),
      ...scripts.diagnostics,
      ...checkFolderNames(layout.components, layout),
      ...checkSkillList({ scans, copies }, layout),
      ...markdown.filter(isReached).flatMap(({ diagnostics }) => diagnostics),
      ...packages.map(({ loss }) => loss),
    ],
  };
}

/** The paths that `emit` would write, without the work of writing them. */
export function emittedPaths(collected: readonly PluginFiles[], layout: TargetLayout): string[] {
  const scans = allScans(collected);
  const shipped = [...scans.map(({ doc }) => doc), ...allCopies(collected)];
  const own = shipped.map(({ plugin, file }) => plannedPath(layout, plugin, layout.outputPath(plugin, file.path)));
  const besideComponents = scans.flatMap((scan) => {
    const { plugin, component } = scan.doc;
    if (!component) return [];
    const location = layout.locate(component);
    const relay = findRelay(scan, location, layout);
    const paths = [emitSideFile(location.doc, layout)?.path, relay?.commandPath, relay?.textPath];
    return paths.flatMap((path) => (path ? plannedPath(layout, plugin, path) : []));
  });
  const added = [...emitBesideScripts(collected, layout).files, ...emitLicences(shipped, layout)];
  return [...own, ...besideComponents, ...added.map(({ path }) => path)];
}

function invocable({ doc, kind, name, path, invocation }: OutputLocation, layout: TargetLayout): Invocable {
  const hidden = isForUsers(doc) ? {} : { isHidden: true };
  return { target: layout.target.id, kind, name, path: plannedPath(layout, doc.plugin, path), invocation, ...hidden };
}
