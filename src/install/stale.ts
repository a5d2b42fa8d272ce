import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { showInside } from '../core/disk.js';
import type { Destination } from './destination.js';
import { isInSource, type Protected, refuse } from './guard.js';
import { claimsByPath, type Ledger } from './ledger.js';
import type { Look, Spot } from './look.js';
import { MANIFEST } from './manifest.js';
import { locationOf } from './source-id.js';

export interface Existing {
  path: string;
  spot: Spot;
}

export interface StaleFiles {
  files: Existing[];
  /** Their paths, and those of files that are gone already, as after a killed run. */
  vacated: string[];
  errors: Diagnostic[];
}

/** The files that an earlier run wrote and that nothing gives any more. */
export function findStale(destination: Destination, ledger: Ledger, guarded: Protected, look: Look): StaleFiles {
  const stillClaimed = new Set([...ledger.kept, ...ledger.fresh].flatMap(({ files }) => Object.keys(files)));
  const stale: StaleFiles = { files: [], vacated: [], errors: [] };
  for (const [path, owners] of claimsByPath(ledger.replaced)) {
    if (stillClaimed.has(path)) continue;
    const spot = look(path);
    if (spot.kind === 'under-link') stale.errors.push(refuse(destination, spot.obstacle, spot.kind));
    const isRemovable = spot.kind === 'file' || spot.kind === 'other';
    if (isRemovable && !owners.some((owner) => isInSource(spot, owner, destination.root, guarded))) {
      stale.files.push({ path, spot });
    }
    if (isRemovable || spot.kind === 'absent') stale.vacated.push(path);
  }
  return stale;
}

/** The output of a source that is gone is kept, since the source may only be on another branch or machine. */
export function findOrphans({ root, shownAs }: Destination, { fresh, kept }: Ledger): Diagnostic[] {
  if (fresh.length === 0) return [];
  return kept.flatMap(({ source, target, origin }) => {
    if (origin !== undefined || existsSync(locationOf(root, source) ?? root)) return [];
    const data = { source: posix.normalize(showInside(shownAs, source)), target };
    return diagnose('orphaned-output', { path: showInside(shownAs, MANIFEST) }, data);
  });
}
