import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { toInputError, withFileErrors } from '../core/disk.js';
import { InputError, SourceFileError } from '../core/errors.js';
import { LIMITS, megabytes } from '../core/limits.js';
import { isMarkdown, type SourceFile } from './model.js';

/** What a run has read so far, across its sources. */
export interface Tally {
  files: number;
  bytes: number;
  /** The real path of each file. */
  locations: Set<string>;
}

const REMEDY = 'Name a narrower source, or pass --exclude';

export function countEntry(tally: Tally, shownAs: string): void {
  if (++tally.files <= LIMITS.runFiles) return;
  throw new InputError(`${shownAs}: the sources contain more than the limit of ${LIMITS.runFiles} files. ${REMEDY}`);
}

/** Stands in for what could not be read, so that only its plugin fails. A limit of the whole run is thrown again. */
export function unreadable(path: string, shownAs: string, error: unknown, tally: Tally): SourceFile {
  if (!(error instanceof InputError) || tally.files > LIMITS.runFiles || tally.bytes > LIMITS.runBytes) throw error;
  const empty = { path, shownAs, bytes: new Uint8Array(), executable: false };
  return { ...empty, error: new SourceFileError(shownAs, error.message) };
}

export function checkSize(size: number, shownAs: string, asMarkdown: boolean): void {
  const [limit, sort] = asMarkdown ? [LIMITS.markdownBytes, 'a markdown file'] : [LIMITS.fileBytes, 'a file'];
  if (size <= limit) return;
  throw new InputError(`${shownAs}: larger than the limit of ${megabytes(limit)} for ${sort}. Split or exclude it`);
}

export function readSourceFile(location: string, path: string, shownAs: string, tally: Tally): SourceFile {
  return withFileErrors('read', shownAs, () => {
    const descriptor = openSync(location, 'r');
    try {
      const { size, mode } = fstatSync(descriptor);
      checkSize(size, shownAs, isMarkdown(path));
      tally.locations.add(location);
      tally.bytes += size;
      if (tally.bytes > LIMITS.runBytes) {
        throw new InputError(`${shownAs}: the sources exceed the limit of ${megabytes(LIMITS.runBytes)}. ${REMEDY}`);
      }
      const bytes = readFileSync(descriptor);
      // Windows has no mode that says so.
      const executable = process.platform === 'win32' ? bytes.toString('latin1', 0, 2) === '#!' : (mode & 0o100) !== 0;
      const file = { path, shownAs, bytes, executable };
      return (mode & 0o077) === 0 ? { ...file, isPrivate: true } : file;
    } finally {
      closeSync(descriptor);
    }
  });
}

/** A pipe or a device has no size to check first, so it is checked as it comes. */
export async function readStream(stream: AsyncIterable<Buffer>, shownAs: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      checkSize(size, shownAs, true);
      chunks.push(chunk);
    }
  } catch (error) {
    throw toInputError(error, 'read', shownAs);
  }
  return Buffer.concat(chunks);
}
