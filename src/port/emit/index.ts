// The fourth stage: the bytes of each selected file. `plugin-parts.ts` adds what a plugin has once.

import type { Invocable, PlannedFile } from '../../core/plan.js';
import type { PluginFile } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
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
import type { PortOutput, WithOrigin } from '../output.js';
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
  const { copies, unreached } = selection;
  const scripts = portScripts(selection.collected, layout);
  // A command that only calls a skill is written as that skill.
  const scans = selection.scans.filter(
    ({ doc: { component } }) => !component || layout.locate(component).doc.component === component,
  );
  const diagnostics = [
    ...checkUnreadableFolders(
      selection.scans.filter(({ doc }) => !unreached.has(doc.file)),
      layout,
    ),
    ...scripts.diagnostics,
    ...checkFolderNames(layout.components, layout),
    ...checkSkillList({ scans, copies }, layout),
  ];
  const files: WithOrigin<PlannedFile>[] = [];
  const emitted: EmittedFile[] = [];
  const invocables: Invocable[] = [];
  const replaced = new Set<TreeFile | undefined>();
  const add = ({ plugin, file }: PluginFile, path: string, bytes: Uint8Array, executable = false): void => {
    const planned = plannedFile({ plugin, file }, { path, bytes, executable, isPrivate: file.isPrivate }, layout);
    files.push(planned);
    emitted.push({ plugin, file, path: planned.path, bytes });
  };

  for (const scan of scans) {
    const { doc } = scan;
    const location = doc.component && layout.locate(doc.component);
    const ported = location ? emitComponent(scan, location, layout) : emitSupportingFile(scan, layout);
    const { relay } = ported;
    add(
      doc,
      relay?.textPath ?? layout.outputPath(doc.plugin, doc.file.path),
      ported.bytes,
      !location && doc.file.executable,
    );
    if (relay) add(doc, relay.commandPath, relay.command);
    if (!unreached.has(doc.file)) diagnostics.push(...ported.diagnostics);
    if (!location) continue;
    invocables.push(invocable(location, layout));
    const side = emitSideFile(location.doc, layout);
    if (side) add(doc, side.path, side.bytes);
    replaced.add(side?.replaces);
  }
  const { packages, ...beside } = emitBesideScripts(selection.collected, layout);
  for (const file of beside.replaced) replaced.add(file);
  for (const copy of copies.filter(({ file }) => !replaced.has(file))) {
    const bytes = startableBytes({ ...copy.file, bytes: scripts.bytes.get(copy.file) ?? copy.file.bytes });
    add(copy, layout.outputPath(copy.plugin, copy.file.path), bytes, copy.file.executable);
  }
  const shipped = [...selection.scans.map(({ doc }) => doc), ...copies];
  return {
    files: [...files, ...beside.files, ...emitLicences(shipped, layout)],
    invocables,
    emitted,
    packages,
    steps: [...packages.map(({ step }) => step), ...selection.collected.flatMap((each) => pythonSteps(each, layout))],
    diagnostics: [...diagnostics, ...packages.map(({ loss }) => loss)],
  };
}

/** The paths that `emit` would write, without the work of writing them. */
export function emittedPaths(collected: readonly PluginFiles[], layout: TargetLayout): string[] {
  const ported = allScans(collected).flatMap((scan) => {
    const { plugin, file, component } = scan.doc;
    const location = component && layout.locate(component);
    const side = location && emitSideFile(location.doc, layout);
    const relay = location && findRelay(scan, location, layout);
    const paths = [layout.outputPath(plugin, file.path), side?.path, relay?.commandPath, relay?.textPath];
    return paths.flatMap((path) => (path === undefined ? [] : plannedPath(layout, plugin, path)));
  });
  const copied = allCopies(collected).map(({ plugin, file }) =>
    plannedPath(layout, plugin, layout.outputPath(plugin, file.path)),
  );
  const shipped = [...allScans(collected).map(({ doc }) => doc), ...allCopies(collected)];
  const added = [...emitBesideScripts(collected, layout).files, ...emitLicences(shipped, layout)];
  return [...ported, ...copied, ...added.map(({ path }) => path)];
}

function invocable({ doc, kind, name, path, invocation }: OutputLocation, layout: TargetLayout): Invocable {
  const hidden = isForUsers(doc) ? {} : { isHidden: true };
  return { target: layout.target.id, kind, name, path: plannedPath(layout, doc.plugin, path), invocation, ...hidden };
}
