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

const OPENS_GROUP = /^[([{]/;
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
  return OPENS_GROUP.test(source) ? new Reader(source).group(0) : undefined;
}

/** The array that is the whole of a text. */
export function parseArray(text: string): Group | undefined {
  const array = text.startsWith('[') ? parseGroup(text) : undefined;
  return array?.text === text ? array : undefined;
}

/** A recursive-descent parser. A method that gives undefined has met something that never closes. */
class Reader {
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
  }

  group(depth: number): Group | undefined {
    if (depth > MAX_NESTING) return undefined;
    const { source, at: start } = this;
    const closer = CLOSERS[source.charAt(this.at++)];
    const entries: Member[] = [];
    for (this.take(GAP); source[this.at] !== closer; this.take(GAP)) {
      const member = this.member(depth);
      if (!member) return undefined;
      entries.push(member);
    }
    return { kind: 'group', entries, text: source.slice(start, ++this.at) };
  }

  private member(depth: number): Member | undefined {
    const comment = this.take(COMMENT);
    if (comment) {
      const text = (comment.groups?.toLineEnd ?? comment.groups?.enclosed ?? '').trim();
      return { value: { kind: 'comment', text, isAlone: this.sees(AFTER_INDENT, comment.index) } };
    }
    const key = this.take(KEY)?.groups?.key;
    const value = this.value(depth, key !== undefined);
    return value && { key, value };
  }

  /** One string or group alone is itself; any other run of text, strings and groups is an expression. */
  private value(depth: number, isKeyed: boolean): Literal | undefined {
    if (this.isAtValueEnd()) return undefined;
    const start = this.at;
    const first = this.term(depth, isKeyed);
    if (!first || (first.kind !== 'expression' && this.isAtValueEnd())) return first;
    while (!this.isAtValueEnd()) {
      if (!this.term(depth, isKeyed)) return undefined;
    }
    return { kind: 'expression', text: this.source.slice(start, this.at).trim() };
  }

  private isAtValueEnd(): boolean {
    const isInUrl = this.source.startsWith('://', this.at - 1);
    return !isInUrl && this.sees(VALUE_END);
  }

  private term(depth: number, isKeyed: boolean): Literal | undefined {
    const { source, at } = this;
    if (this.sees(STRING_START) && !startsWord(source.charAt(at - 1))) return this.string(isKeyed);
    if (OPENS_GROUP.test(source.charAt(at))) return this.group(depth + 1);
    return { kind: 'expression', text: this.take(PIECE_OF_EXPRESSION)?.[0] ?? '' };
  }

  private string(isKeyed: boolean): Literal | undefined {
    let text = '';
    do {
      const quote = this.take(STRING_START)?.groups?.quote ?? '';
      const end = this.stringEnd(CLOSERS[quote] ?? quote);
      if (end < 0) return undefined;
      text += this.source.slice(this.at, end);
      this.at = end + quote.length;
    } while (this.take(CONCATENATION) || (isKeyed && this.take(NEXT_STRING)));
    return { kind: 'string', text: unescapeString(text) };
  }

  /** Authors leave inner quotes unescaped, so a quote only closes where a value can end. */
  private stringEnd(quote: string): number {
    let innerQuotes = 0;
    for (let end = nextQuote(this.source, quote, this.at); end >= 0; end = nextQuote(this.source, quote, end + 1)) {
      if (innerQuotes % 2 === 0 && this.sees(AFTER_STRING, end + quote.length)) return end;
      // A quote that opens another key's value shows that this string was never closed.
      if (this.sees(AFTER_KNOWN_KEY, end)) return -1;
      if (quote === '"') innerQuotes++;
    }
    return -1;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private sees(pattern: RegExp, offset = this.at): boolean {
    pattern.lastIndex = offset;
    return pattern.test(this.source);
  }
}

/** The offset of the next quote that is neither escaped nor inside a template's `${…}`, or -1. */
function nextQuote(source: string, quote: string, from: number): number {
  let depth = 0;
  for (let at = from; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (quote === '`' && source.startsWith('${', at)) depth++;
    else if (depth > 0 && source[at] === '}') depth--;
    else if (depth === 0 && source.startsWith(quote, at)) return at;
  }
  return -1;
}

/** Resolves the escapes that stand for text. One that would make a control character stays as it was written. */
export function unescapeString(text: string): string {
  return text.replace(ESCAPES, (written, itself, space, code) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return itself ?? { n: '\n', t: ' ' }[space as string] ?? written;
  });
}
