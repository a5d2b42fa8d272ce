// Searches of a whole file for a fixed word. V8 finds a word of under seven characters by leaping to its first, which
// is five times as fast as its search for a longer one, if that character is rare.

/** The characters of prompts, commonest first. All others are rare. */
const BY_FREQUENCY = ' etasroin\ncldu-pmh*fg`":.y/bw#vk,SAECR_TIx)(P';
const PIECE_LENGTH = 6;

const pieces = new Map<string, { piece: string; offset: number }>();

/** The part of a word that starts at its rarest character. */
function pieceOf(word: string): { piece: string; offset: number } {
  const known = pieces.get(word);
  if (known) return known;
  const rarities = word.split('').map((each) => BY_FREQUENCY.indexOf(each) + 1 || Number.POSITIVE_INFINITY);
  const offset = rarities.indexOf(Math.max(...rarities));
  const found = { piece: word.slice(offset, offset + PIECE_LENGTH), offset };
  pieces.set(word, found);
  return found;
}

/** What `indexOf` gives, for a word of askconv's own. */
export function indexOfWord(text: string, word: string, from = 0): number {
  const { piece, offset } = pieceOf(word);
  for (let at = text.indexOf(piece, from + offset); at >= 0; at = text.indexOf(piece, at + 1)) {
    if (text.startsWith(word, at - offset)) return at - offset;
  }
  return -1;
}

export function holdsWord(text: string, word: string): boolean {
  return indexOfWord(text, word) >= 0;
}

export function offsetsOfWord(text: string, word: string): number[] {
  const offsets: number[] = [];
  for (let at = indexOfWord(text, word); at >= 0; at = indexOfWord(text, word, at + 1)) offsets.push(at);
  return offsets;
}

/** What `matchesIn` gives, for a sticky pattern each of whose matches starts with one of `openings`. */
export function matchesOpenedBy(text: string, openings: readonly string[], sticky: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  let end = 0;
  for (const offset of openings.flatMap((word) => offsetsOfWord(text, word)).sort((a, b) => a - b)) {
    sticky.lastIndex = offset;
    const match = offset < end ? null : sticky.exec(text);
    if (!match) continue;
    matches.push(match);
    end = sticky.lastIndex;
  }
  return matches;
}
