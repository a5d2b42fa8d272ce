import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const BOM = '\ufeff';
const REPLACEMENT_CHARACTER = '\ufffd';

/**
 * The Encoding Standard's "decode": a BOM picks UTF-8 or either UTF-16, and without one it is UTF-8. Bad bytes become
 * U+FFFD, so this text is only for searching and showing.
 */
export function toText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Gives undefined for bytes that are not text, so that no byte is ever replaced. */
export function toExactText(bytes: Uint8Array): string | undefined {
  const text = toText(bytes);
  const isLossy = text.includes(REPLACEMENT_CHARACTER) && !encodeLike(bytes, text).equals(bytes);
  // A NUL further down is a stray character. Binary files, and UTF-16 without its BOM, have one at once.
  const isBinary = text.slice(0, 1000).split('\n', 1)[0]?.includes('\0');
  return isLossy || isBinary ? undefined : text;
}

/** The bytes of `text` with the encoding and the BOM of `original`. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  return encoding === 'utf-16be' ? Buffer.from(BOM + text, 'utf-16le').swap16() : Buffer.from(BOM + text, encoding);
}

/** The BOM that `toText` leaves out, or nothing. */
export function leadingBom(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ? BOM : '';
}

/** A view of the same memory, where `Buffer.from` would copy it. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
