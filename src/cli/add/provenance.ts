import { isAbsolute, resolve } from 'node:path';
import { realPath, showPath, withSlashes } from '../../core/disk.js';
import { pickChoices } from '../../install/manifest/format.js';
import type { Provenance } from '../../install/manifest/provenance.js';
import type { Fetched } from '../../source/remote/fetch.js';
import { canonicalAddress, type Origin, showOrigin } from '../../source/remote/origin.js';
import type { Settings } from '../config/settings.js';

/** `given` is the origin that the user named. `actual` has the plugin's files, and differs if a marketplace led to it. */
export function createProvenance(given: Fetched, actual: Fetched, settings: Settings): Provenance {
  const origin = recordedOrigin(given.origin, settings);
  const choices = pickChoices({ ...settings, accept: settings.recordedAccept });
  if (actual.origin.kind === 'folder') return { origin, choices };
  const { name, version, resolved, integrity } = actual;
  const address = given.origin.kind === 'folder' ? origin : canonicalAddress(given.origin, given.name);
  const listedAt = actual === given ? undefined : { resolved: given.resolved, integrity: given.integrity };
  return { origin, address, name, version, resolved, integrity, listedAt, choices };
}

/** In a project a path starts at the manifest, so that it holds in every checkout. */
function recordedOrigin(origin: Origin, { global, cwd, out }: Settings): string {
  if (origin.kind === 'git' || origin.kind === 'npm') return showOrigin(origin);
  if (global) return withSlashes(origin.path);
  const path = showPath(realPath(origin.path), realPath(resolve(cwd, out)));
  // Without its dot, the path of a folder that is gone could pass for owner/repo.
  return path.startsWith('.') || isAbsolute(path) ? path : `./${path}`;
}
