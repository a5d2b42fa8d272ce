import { createHash } from 'node:crypto';
import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type ReadEntry, UnpackSync } from 'tar';
import { toInputError, withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { LIMITS, megabytes } from '../../core/limits.js';
import { escapesRoot, makeLinks, type Symlink } from './symlinks.js';

export interface Unpacked {
  /** A real path. */
  folder: string;
  /** The symlinks that were not created, usually because they lead out of the archive. */
  skippedLinks: Symlink[];
  /** The hash of a tarball, as npm writes it. */
  integrity?: string;
}

const KEPT_TYPES = ['File', 'OldFile', 'ContiguousFile', 'Directory', 'Link', 'SymbolicLink'];
/** Git would obey its config. */
const IN_GIT_FOLDER = /(?:^|[\\/])\.git(?:[\\/]|$)/i;
/** A plugin's own folders, which are no wrapper even where an archive holds nothing else. */
const OWN_FOLDER = /^(?:\..*|skills|commands|agents)$/;

/** Unpacks a tarball, without the single folder that usually wraps its files, such as npm's `package`. */
export async function unpackFile(file: string, into: string, shownAs: string, recorded?: string): Promise<Unpacked> {
  const hash = createHash('sha512');
  await pipeline(createReadStream(file), hash).catch((error: unknown) =>
    Promise.reject(toInputError(error, 'read', shownAs)),
  );
  const integrity = `sha512-${hash.digest('base64')}`;
  if (recorded !== undefined && recorded !== integrity) {
    throw new InputError(
      `${shownAs} does not have the hash that the manifest records. Find out why it has changed; askconv update takes it as it is now`,
    );
  }
  const unpacked = { ...(await unpack(createReadStream(file), into, shownAs)), integrity };
  const [only, ...others] = readdirSync(into, { withFileTypes: true });
  if (!only) throw new InputError(`cannot unpack ${shownAs}: it is empty. Download it again`);
  const isWrapped = only.isDirectory() && others.length === 0 && !OWN_FOLDER.test(only.name);
  return isWrapped ? { ...unpacked, folder: join(into, only.name) } : unpacked;
}

/** Each entry is checked by its header, before any of it is written. */
export async function unpack(archive: AsyncIterable<Buffer>, into: string, shownAs: string): Promise<Unpacked> {
  const links: Symlink[] = [];
  const total = { files: 0, bytes: 0 };
  let problem: string | undefined;

  function admit(entry: ReadEntry): boolean {
    total.files++;
    total.bytes += entry.size;
    problem ??= checkEntry(entry, total);
    if (problem || !KEPT_TYPES.includes(entry.type) || IN_GIT_FOLDER.test(entry.path)) return false;
    // Whatever the archive says, the owner can read and remove it, and it is no set-uid program.
    entry.mode = entry.type === 'Directory' || (entry.mode ?? 0) & 0o100 ? 0o755 : 0o644;
    if (entry.type === 'SymbolicLink') links.push({ location: join(into, entry.path), to: entry.linkpath ?? '' });
    return entry.type !== 'SymbolicLink';
  }

  // It writes as it is fed, so nothing is still being written when an error ends the run.
  const tar = new UnpackSync({
    cwd: into,
    strict: true,
    preserveOwner: false,
    noMtime: true,
    filter: (_path, entry) => admit(entry as ReadEntry),
  });
  tar.on('error', (error: Error) => {
    problem ??= `it is damaged or unsafe (${error.message.replaceAll(into, '')})`;
  });
  try {
    let isEmpty = true;
    for await (const chunk of archive) {
      isEmpty = false;
      tar.write(chunk);
      if (problem) break;
    }
    if (!problem && !isEmpty) tar.end();
  } catch (error) {
    throw toInputError(error, 'read', shownAs);
  }
  if (problem) throw new InputError(`cannot unpack ${shownAs}: ${problem}. Nothing was changed`);
  return { folder: into, skippedLinks: withFileErrors('write', shownAs, () => makeLinks(links, into)) };
}

function checkEntry(
  { path, type, linkpath, size }: ReadEntry,
  total: { files: number; bytes: number },
): string | undefined {
  if (escapesRoot(path) || (type === 'Link' && escapesRoot(linkpath ?? ''))) return `${path} leads out of its folder`;
  if (size > LIMITS.fileBytes) return `${path} is larger than the limit of ${megabytes(LIMITS.fileBytes)} for a file`;
  if (total.bytes > LIMITS.runBytes) return `its files pass the limit of ${megabytes(LIMITS.runBytes)}`;
  if (total.files > LIMITS.runFiles) return `it contains more than the limit of ${LIMITS.runFiles} files`;
  return undefined;
}
