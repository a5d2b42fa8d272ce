import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { asBuffer } from '../core/bytes.js';

const CHUNK_BYTES = 64 * 1024;
const CR = 13;
/** As in git, a file with this byte is binary. */
const NUL = 0;

/** Every file is read through this one buffer, so that memory does not grow with the output. */
const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
/** A cache, since a file that is only copied has the same bytes for every target. */
const hashes = new WeakMap<Uint8Array, string>();

/** Text is hashed with LF line ends, because git may check it out with either kind. */
export function contentHash(bytes: Uint8Array): string {
  const hash = hashes.get(bytes) ?? bufferHash(asBuffer(bytes));
  hashes.set(bytes, hash);
  return hash;
}

/** The `contentHash` of a file on disk. */
export function fileHash(location: string): string {
  const hash = createHash('sha256');
  let [hasCr, hasNul] = [false, false];
  for (const each of readChunks(location)) {
    hash.update(each);
    hasCr ||= each.includes(CR);
    hasNul ||= each.includes(NUL);
  }
  return hasCr && !hasNul ? hashWithLf(readChunks(location)) : hash.digest('hex');
}

export function fileEquals(location: string, bytes: Uint8Array): boolean {
  let offset = 0;
  for (const each of readChunks(location)) {
    if (!each.equals(bytes.subarray(offset, offset + each.length))) return false;
    offset += each.length;
  }
  return offset === bytes.length;
}

function bufferHash(buffer: Buffer): string {
  if (buffer.includes(CR) && !buffer.includes(NUL)) return hashWithLf(splitIntoChunks(buffer));
  return createHash('sha256').update(buffer).digest('hex');
}

function hashWithLf(chunks: Iterable<Buffer>): string {
  const hash = createHash('sha256');
  let pendingCr = '';
  for (const each of chunks) {
    const text = (pendingCr + each.toString('latin1')).replaceAll('\r\n', '\n');
    // Its LF may open the next chunk.
    pendingCr = text.endsWith('\r') ? '\r' : '';
    hash.update(text.slice(0, text.length - pendingCr.length), 'latin1');
  }
  return hash.update(pendingCr).digest('hex');
}

function* splitIntoChunks(buffer: Buffer): Iterable<Buffer> {
  for (let start = 0; start < buffer.length; start += CHUNK_BYTES) yield buffer.subarray(start, start + CHUNK_BYTES);
}

function* readChunks(location: string): Iterable<Buffer> {
  const descriptor = openSync(location, 'r');
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}
