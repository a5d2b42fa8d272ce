import { relative } from 'node:path';
import { type Diagnostic, diagnose } from '../diagnostics/index.js';
import { contains, showInside, withSlashes } from '../disk.js';
import type { Destination } from './destination.js';
import { claimsByPath, type Ledger, type WantedFile } from './ledger.js';
import type { Output } from './manifest.js';
import { canLieIn } from './own-output.js';
import { foldPath } from './paths.js';
import type { Spot } from './survey.js';

export interface Existing {
  path: string;
  spot: Spot;
}

/** What is never written to or removed, by real path. */
export interface Protected {
  sources: readonly string[];
  filesRead: ReadonlySet<string>;
}

interface StaleFiles {
  files: Existing[];
  /** Their paths, and those of files that are gone already, as after a killed run. */
  vacated: string[];
  errors: Diagnostic[];
}

type Look = (path: string) => Spot;

/** The files that an earlier run wrote and that nothing gives any more. */
export function findStale(destination: Destination, ledger: Ledger, guarded: Protected, look: Look): StaleFiles {
  const stillClaimed = claimsByPath(ledger.kept);
  const stale: StaleFiles = { files: [], vacated: [], errors: [] };
  for (const [path, owners] of claimsByPath(ledger.replaced)) {
    if (ledger.wanted.has(path) || stillClaimed.has(path)) continue;
    const spot = look(path);
    if (spot.kind === 'under-link') stale.errors.push(refuse(destination, spot.obstacle, LINK_LEAVES));
    const isRemovable = spot.kind === 'file' || spot.kind === 'other';
    if (isRemovable && !owners.some((owner) => isInSource(spot, owner, destination.root, guarded))) {
      stale.files.push({ path, spot });
    }
    if (isRemovable || spot.kind === 'absent') stale.vacated.push(path);
  }
  return stale;
}

/** What stands where each file is wanted, once the stale files are gone, and where not even `--force` may write. */
export function checkPlaces(
  destination: Destination,
  { wanted, fresh }: Ledger,
  guarded: Protected,
  look: Look,
  stale: StaleFiles,
): { places: Map<WantedFile, Spot>; errors: Diagnostic[] } {
  const leaving = new Map(stale.files.map((file) => [foldPath(file.path), file.spot]));
  const places = new Map<WantedFile, Spot>();
  const taken = new Map<string, WantedFile>();
  const errors = new Map(stale.errors.map((error) => [error.path, error]));
  const layout = fresh[0]?.layout ?? 'project';

  function fault(file: WantedFile, spot: Spot): Diagnostic | undefined {
    const twin = taken.get(spot.location);
    if (spot.kind === 'under-link') return refuse(destination, spot.obstacle, LINK_LEAVES);
    if (spot.kind === 'under-file')
      return refuse(destination, spot.obstacle, 'a folder is needed here. Move this file');
    if (spot.kind === 'folder') return refuse(destination, file.path, 'a file is needed here. Move this folder');
    if (twin && twin.hash !== file.hash) {
      return refuse(destination, file.path, `a link makes this the same file as ${twin.path}. Remove the link`);
    }
    if (isInSource(spot, { target: file.target, layout }, destination.root, guarded)) {
      return refuse(
        destination,
        file.path,
        'this lies in a source, which askconv never changes. Choose another --out, or --exclude it if it is old output',
      );
    }
    return undefined;
  }

  for (const file of wanted.values()) {
    const found = look(file.path);
    const spot: Spot = goesAway(file.path, found, leaving) ? { kind: 'absent', location: found.location } : found;
    const error = fault(file, spot);
    if (error) errors.set(error.path, error);
    else places.set(file, spot);
    taken.set(spot.location, file);
  }
  return { places, errors: [...errors.values()] };
}

const LINK_LEAVES =
  'this link leads out of the output folder, and askconv changes nothing there. Remove the link, or choose another --out';

/** A stale file can stand where a folder is now needed, or, on macOS and Windows, under a name that changed case. */
function goesAway(path: string, spot: Spot, leaving: Map<string, Spot>): boolean {
  if (leaving.size === 0) return false;
  if (spot.kind === 'under-file') return leaving.has(foldPath(spot.obstacle));
  const stale = leaving.get(foldPath(path));
  return spot.kind === 'file' && stale?.kind === 'file' && stale.inode === spot.inode;
}

function isInSource(
  { location }: Spot,
  owner: Pick<Output, 'target' | 'layout'>,
  root: string,
  guarded: Protected,
): boolean {
  return (
    guarded.filesRead.has(location) ||
    guarded.sources.some(
      (source) =>
        source === location ||
        (contains(source, location) && !canLieIn(source, root, owner, withSlashes(relative(root, location)))),
    )
  );
}

function refuse({ shownAs }: Destination, path: string, reason: string): Diagnostic {
  return diagnose('unsafe-output', { path: showInside(shownAs, path) }, { reason });
}
