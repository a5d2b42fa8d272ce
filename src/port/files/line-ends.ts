// A script has to keep LF line ends, wherever its source and its port are checked out.

import { posix } from 'node:path';
import { asBuffer } from '../../core/bytes.js';
import { needsLf } from '../../core/line-ends.js';
import type { TreeFile } from '../../source/tree.js';

const NOT_PLAIN = /[^\w.-]+/g;

/** A script whose first line ends in CRLF was checked out on Windows. Any other file stays byte for byte. */
export function startableBytes(file: TreeFile): Uint8Array {
  const bytes = asBuffer(file.bytes);
  if (!needsLf(file) || bytes[bytes.indexOf('\n') - 1] !== 0x0d || bytes.includes(0)) return file.bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

/** The lines of a `.gitattributes` for a folder that holds these files. */
export function lfAttributes(files: readonly TreeFile[]): string {
  const patterns = files.filter(needsLf).map(({ path }) => {
    const { ext, base } = posix.parse(path);
    return (ext ? `*${ext}` : base).replace(NOT_PLAIN, '*');
  });
  return [...new Set(patterns)]
    .sort()
    .map((pattern) => `${pattern} text=auto eol=lf\n`)
    .join('');
}
