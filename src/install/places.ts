import type { Diagnostic } from '../core/diagnostics/index.js';
import { foldPath } from '../core/disk.js';
import type { Destination } from './destination.js';
import { isInSource, type Protected, refuse } from './guard.js';
import type { Ledger, WantedFile } from './ledger.js';
import type { Look, Spot } from './look.js';
import type { StaleFiles } from './stale.js';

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
    if ('obstacle' in spot) return refuse(destination, spot.obstacle, spot.kind);
    if (spot.kind === 'folder') return refuse(destination, file.path, spot.kind);
    if (twin && twin.hash !== file.hash) return refuse(destination, file.path, 'twin');
    const isSource = isInSource(spot, { target: file.target, layout }, destination.root, guarded);
    return isSource ? refuse(destination, file.path, 'source') : undefined;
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

/** A stale file can stand where a folder is now needed, or, on macOS and Windows, under a name that changed case. */
function goesAway(path: string, spot: Spot, leaving: Map<string, Spot>): boolean {
  if (leaving.size === 0) return false;
  if (spot.kind === 'under-file') return leaving.has(foldPath(spot.obstacle));
  const stale = leaving.get(foldPath(path));
  return spot.kind === 'file' && stale?.kind === 'file' && stale.inode === spot.inode;
}
