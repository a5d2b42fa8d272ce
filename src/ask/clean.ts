import { stripVTControlCharacters } from 'node:util';

/** Text with no escape sequence, control character or direction override in it. Line breaks stay. */
export function clean(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(/(?!\n)\p{Cc}|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

export function cleanLine(text: string): string {
  return clean(text).replace(/\n+/g, ' ').trim();
}
