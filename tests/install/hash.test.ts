import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentHash, fileEquals, fileHash } from '../../src/install/hash.js';
import { tempFolder } from '../support/cli.js';

const ALMOST_A_CHUNK = 'x'.repeat(64 * 1024 - 1);

test.each([
  ['nothing', '', ''],
  ['a CRLF across two chunks', `${ALMOST_A_CHUNK}\r\ny`, `${ALMOST_A_CHUNK}\ny`],
  ['a lone CR at the end of a chunk and of the file', `${ALMOST_A_CHUNK}\r\r\n\r`, `${ALMOST_A_CHUNK}\r\n\r`],
  ['a NUL in a later chunk', `\r\n${ALMOST_A_CHUNK}\0`, `\r\n${ALMOST_A_CHUNK}\0`],
])('a file with %s is hashed and compared as if it were read whole', (_, text, hashed) => {
  const location = join(tempFolder({ file: text }), 'file');
  const hash = createHash('sha256').update(hashed).digest('hex');
  expect([contentHash(Buffer.from(text)), fileHash(location)]).toEqual([hash, hash]);
  const others = [`${text}!`, `${text.slice(0, -1)}!`];
  expect([text, ...others].map((each) => fileEquals(location, Buffer.from(each)))).toEqual([true, false, false]);
});
