// Calls and JSON, which are seldom valid. One tolerant reader takes them in linear time.
import { LETTER, startsWord } from '../../core/letters.js';
import { MAX_NESTING } from '../../core/limits.js';

/** A value of a call, or of JSON, as far as pseudo-code has values. Nothing is ever evaluated. */
export type Literal = Group | LiteralComment | { kind: 'string' | 'expression'; text: string };

interface LiteralComment {
  kind: 'comment';
  text: string;
  /** It has a line to itself, so it is about what follows. */
  isAlone: boolean;
}

/** Anything in brackets: an argument list, an array or an object. */
export interface Group {
  kind: 'group';
  entries: Member[];
  text: string;
}

export interface Member {
  key?: string;
  value: Literal;
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '“': '”', '‘': '’' };

// The patterns are sticky: they match at the reader's place, or not at all.
const GAP = /[\s,]*/y;
const COMMENT = /(?:\/\/|#(?=[ \n]))(?<toLineEnd>[^\n]*)|\/\*(?<enclosed>[\s\S]{0,2000}?)\*\//y;
const AFTER_INDENT = /(?<=\n[ \t]*)/y;
const IDENTIFIER = `[${LETTER}_$][${LETTER}\\w$-]{0,40}`;
/** Not the colon of a URL, a comparison or an arrow. */
const ASSIGNS = /[:：](?!\/\/)|=(?![=>])/;
const KEY = new RegExp(String.raw`["'“]?(?<key>${IDENTIFIER})["'”]?[ \t]*(?:${ASSIGNS.source})\s*`, 'y');

const STRING_START = /[fr]?(?<quote>"{3}|'{3}|["'`“‘])/y;
const AFTER_STRING = /[ \t]*(?:"\w+":|[,;:)\]}\n+|/#(→?.]|if\b|$)/y;
const AFTER_KNOWN_KEY = /(?<=(?:label|description|question|header)["']?[:=] ?)/y;
const CONCATENATION = /\s{0,80}\+\s*(?=[fr]?["'`])/y;

/** Python joins a value's strings across lines. One that a colon follows is the next key. */
const NEXT_STRING = /[ \t]*\n\s{0,80}(?=[fr]?"(?![^"\n]*"\s*:))/y;

const MISSING_COMMA = /(?<=["\]}]) +(?="\w+":|\{)/;
const OPENS_COMMENT = /\/[/*]|# /;
/** Unless an operator carries the expression on. */
const LINE_END = /\n(?![ \t]*(?:[?:+|&]|\.(?!\.)))/;
const VALUE_END = new RegExp(
  String.raw`${MISSING_COMMA.source}|[ \t]*(?:[,)\]}]|${OPENS_COMMENT.source}|${LINE_END.source}|$)`,
  'y',
);
/** An operator takes the line end after it along. */
const PIECE_OF_EXPRESSION = /[ \t]+|=>\s*|[?:+]\s+|[\s\S]/y;

const ESCAPES = /\\(?:(?<itself>[\\"'`/])|(?<space>[nt])|u(?!00[0189]|007f)(?<code>[\da-f]{4}))/gi;

/** Parses the bracketed group with which `source` starts; `text` tells how far it goes. Undefined if it never closes. */
export function parseGroup(source: string): Group | undefined {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const sees = (pattern: RegExp, offset = at): boolean => {
    pattern.lastIndex = offset;
    return pattern.test(source);
  };

  function group(depth: number): Group | undefined {
    if (depth > MAX_NESTING) return undefined;
    const start = at;
    const closer = CLOSERS[source[at++] ?? ''];
    const entries: Member[] = [];
    for (take(GAP); source[at] !== closer; take(GAP)) {
      const remark = comment();
      const key = remark ? undefined : take(KEY)?.groups?.key;
      const read = remark ?? value(depth, key !== undefined);
      if (!read) return undefined;
      entries.push({ key, value: read });
    }
    return { kind: 'group', entries, text: source.slice(start, ++at) };
  }

  function comment(): LiteralComment | undefined {
    const match = take(COMMENT);
    if (!match) return undefined;
    const text = (match.groups?.toLineEnd ?? match.groups?.enclosed ?? '').trim();
    return { kind: 'comment', text, isAlone: sees(AFTER_INDENT, match.index) };
  }

  /** One string or group alone is itself; any other run of text, strings and groups is an expression. */
  function value(depth: number, isKeyed: boolean): Literal | undefined {
    const start = at;
    const parts: (Literal | undefined)[] = [];
    while (at < source.length && !(sees(VALUE_END) && !source.startsWith('://', at - 1))) {
      const opensString = sees(STRING_START) && !startsWord(source.charAt(at - 1));
      if (opensString || '([{'.includes(source[at] ?? '')) {
        const part = opensString ? string(isKeyed) : group(depth + 1);
        if (!part) return undefined;
        parts.push(part);
      } else {
        take(PIECE_OF_EXPRESSION);
        if (parts.length < 2) parts.push(undefined);
      }
    }
    if (at === start) return undefined;
    return (parts.length === 1 && parts[0]) || { kind: 'expression', text: source.slice(start, at).trim() };
  }

  function string(isKeyed: boolean): Literal | undefined {
    let text = '';
    do {
      const quote = take(STRING_START)?.groups?.quote ?? '';
      const end = stringEnd(CLOSERS[quote] ?? quote);
      if (end < 0) return undefined;
      text += source.slice(at, end);
      at = end + quote.length;
    } while (take(CONCATENATION) ?? (isKeyed && take(NEXT_STRING)));
    return { kind: 'string', text: unescapeString(text) };
  }

  /** Authors leave inner quotes unescaped, so a quote only closes where a value can end. */
  function stringEnd(closer: string): number {
    let inner = 0;
    for (let end = at; end < source.length; end++) {
      if (source[end] === '\\') end++;
      else if (closer === '`' && source.startsWith('${', end)) inner++;
      else if (closer === '`' && inner > 0) inner -= source[end] === '}' ? 1 : 0;
      else if (source.startsWith(closer, end)) {
        if (inner % 2 === 0 && sees(AFTER_STRING, end + closer.length)) return end;
        // A quote that opens another key's value shows that this string was never closed.
        if (sees(AFTER_KNOWN_KEY, end)) return -1;
        if (closer === '"') inner++;
      }
    }
    return -1;
  }

  return '([{'.includes(source[0] ?? ' ') ? group(0) : undefined;
}

/** Resolves the escapes that stand for text. One that would make a control character stays as it was written. */
export function unescapeString(text: string): string {
  return text.replace(ESCAPES, (written, itself, space, code) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return itself ?? { n: '\n', t: ' ' }[space as string] ?? written;
  });
}
