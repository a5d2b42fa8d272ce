import { join } from 'node:path';
import { contains } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import { type OwnOutput, SOURCE_FOLDER } from '../source/model.js';
import { projectFolders } from '../targets/folders.js';
import { targets } from '../targets/index.js';
import { type Destination, openDestination } from './destination.js';
import { isBookkeeping, MANIFEST, type OutputRecord } from './manifest/format.js';
import { sourceLocation } from './manifest/source-id.js';

/** Tells the reader of sources which files are askconv's own output, so that it skips them. */
export function ownOutput(destinations: readonly Destination[] = []): OwnOutput {
  return {
    isBookkeeping,
    ofRun: (source) => destinations.flatMap((destination) => currentRunOutput(destination, source)),
    listedIn: (folder, names, source) => (names.includes(MANIFEST) ? outputFoundIn(folder, source) : []),
  };
}

/** The real paths of the files and folders in a run's destination that are no part of the source at `location`. */
function currentRunOutput(destination: Destination, location: string): string[] {
  const { root, isDamaged } = destination;
  if (!contains(location, root)) return knownOutput(destination, location);
  if (isDamaged && root !== location) return [root];
  // These hold another runtime's files, whoever wrote them, unless sources are kept there.
  const runtimes = targets.filter(
    ({ id, projectFolder }) => destination.targets.includes(id) && projectFolder !== SOURCE_FOLDER,
  );
  return [...knownOutput(destination, location), ...runtimes.flatMap(projectFolders).map((path) => join(root, path))];
}

/** The real paths in a manifest that must not be read as part of the source at `location`. */
function knownOutput({ root, outputs }: Destination, location: string): string[] {
  return outputs.flatMap((output) => {
    // Whoever names a mirror or a plugin as a source means to convert it again.
    const isTheSource =
      output.layout !== 'project' && contains(root, location) && sourceLocation(root, output.source) !== location;
    if (isTheSource) return [];
    // A project's settings are the user's too, and a marketplace is not.
    return Object.keys({ ...output.files, ...(output.layout === 'plugin' && output.entries) })
      .filter((path) => contains(location, join(root, path)) && isInOutputFolder(location, root, output, path))
      .map((path) => join(root, path));
  });
}

/** The same, for a manifest that the walk meets. One that cannot be read hides nothing. */
function outputFoundIn(folder: string, location: string): string[] {
  try {
    return knownOutput(openDestination({ path: folder, shownAs: folder, targets: [] }, true), location);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/**
 * Whether a file inside a source can be output all the same. It must lie in a folder that askconv creates:
 * `--out` itself, one of the runtime's, or a folder named after the target. So no manifest, whatever it
 * says, can pass a source off as output and have it pruned.
 */
export function isInOutputFolder(
  location: string,
  root: string,
  { target, layout }: Pick<OutputRecord, 'target' | 'layout'>,
  path: string,
): boolean {
  if (root !== location && contains(location, root)) return true;
  // Claude Code would load a plugin that is written to `agents/` as agents of the source.
  if (layout === 'plugin' && target === 'agents') return false;
  if (layout !== 'project') return root === location && path.startsWith(`${target}/`);
  const folders = targets.filter(({ id }) => id === target).flatMap(projectFolders);
  return folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
}
