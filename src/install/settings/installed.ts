import { showInside } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import type { Install } from '../installs.js';
import { lookInto, type Spot } from '../look.js';
import type { Output } from '../manifest.js';
import { type Claim, claimsOn, findEntry } from './claims.js';
import { openSettings, showKeys } from './document.js';
import { SettingsFault } from './syntax.js';

interface Edit {
  owner: Output;
  path: string;
}

/** Many installs can share one file, which is read once. */
const editsByFolder = new WeakMap<Destination, Edit[]>();

export function entriesOf({ destination, outputs }: Install): { file: string; key: string }[] {
  return pathsOf(outputs).flatMap((path) =>
    claimsOn(path, outputs).map(({ keys }) => ({ file: showInside(destination.shownAs, path), key: showKeys(keys) })),
  );
}

/** The settings files in which an entry of the install is no longer as askconv wrote it, or cannot be read. */
export function editedSettings({ destination, outputs }: Install): string[] {
  const edits = editsByFolder.get(destination) ?? editsIn(destination);
  editsByFolder.set(destination, edits);
  return [...new Set(edits.filter(({ owner }) => outputs.includes(owner)).map(({ path }) => path))];
}

function editsIn(destination: Destination): Edit[] {
  const look = lookInto(destination);
  return pathsOf(destination.outputs).flatMap((path) =>
    editedAmong(claimsOn(path, destination.outputs), path, look(path)).map(({ owner }) => ({ owner, path })),
  );
}

function editedAmong(claims: Claim[], path: string, spot: Spot): Claim[] {
  if (spot.kind !== 'file') return spot.kind === 'absent' ? [] : claims;
  try {
    const document = openSettings(path, spot.read());
    return claims.filter((claim) => findEntry(document, claim, claims)?.isEdited);
  } catch (error) {
    if (error instanceof SettingsFault) return claims;
    throw error;
  }
}

function pathsOf(outputs: readonly Output[]): string[] {
  return [...new Set(outputs.flatMap(({ entries = {} }) => Object.keys(entries)))];
}
