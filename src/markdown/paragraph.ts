// Prompts are written a statement to a line, with no blank lines between. So a paragraph here is one sentence and
// the lines that it wraps onto, and has a `text` node for each line. Its inline syntax is left to inlines.ts.
import type { Extension as MdastExtension } from 'mdast-util-from-markdown';
import { factorySpace } from 'micromark-factory-space';
import type { Code, Construct, Effects, State, TokenizeContext } from 'micromark-util-types';
import { startsLowerCase } from '../core/letters.js';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    proseLine: 'proseLine';
    proseBreak: 'proseBreak';
  }
}

/** A full stop, a colon or the end of a tag. */
const STATEMENT_END = /(?:[.:?!。：？>]|---)[*_"”)]{0,5}\s{0,8}$/;
/** A comment, a tag, or a row that is no table's. */
const STANDS_ALONE = '#<|';
const COLON = 58;

export const paragraph: Construct = { name: 'authoredParagraph', tokenize: tokenizeParagraph };

export const paragraphFromMarkdown: MdastExtension = {
  enter: {
    proseLine(token) {
      this.enter({ type: 'text', value: this.sliceSerialize(token) }, token);
      this.exit(token);
    },
  },
};

/** One or two characters that this construct reads as it does a whole line. */
export function standInFor(line: string): string {
  const first = line.charAt(0);
  const opening = STANDS_ALONE.includes(first) ? first : startsLowerCase(first) && !line.includes(':') ? 'a' : 'A';
  return STATEMENT_END.test(line) ? `${opening}.` : opening;
}

/** micromark gives line ends as the codes below -2, and the end of the text as null. */
export function endsLine(code: Code): boolean {
  return code === null || code < -2;
}

function tokenizeParagraph(this: TokenizeContext, effects: Effects, ok: State, nok: State): State {
  const start: State = (code) => {
    effects.enter('paragraph');
    return lineStart(code);
  };
  const lineStart: State = (code) => {
    effects.enter('proseLine');
    return inLine(code);
  };
  const inLine: State = (code) => {
    if (!endsLine(code)) {
      effects.consume(code);
      return inLine;
    }
    const line = this.sliceSerialize(effects.exit('proseLine'));
    const mayWrap = code !== null && !line.startsWith('|') && !STATEMENT_END.test(line);
    return mayWrap ? effects.attempt(wrap, lineStart, end)(code) : end(code);
  };
  const end: State = (code) => {
    effects.exit('paragraph');
    return ok(code);
  };
  return this.interrupt ? nok : start;
}

/** The line end and indent before a line that carries on the sentence. */
const wrap: Construct = { partial: true, tokenize: tokenizeWrap };

function tokenizeWrap(this: TokenizeContext, effects: Effects, ok: State, nok: State): State {
  const afterIndent: State = (code) => {
    if (code === null || endsLine(code) || STANDS_ALONE.includes(String.fromCharCode(code))) return nok(code);
    const unlessBlock = effects.interrupt(this.parser.constructs.flow, nok, ok);
    return (this.parser.lazy[this.now().line] ? effects.check(restOfSentence, unlessBlock, nok) : unlessBlock)(code);
  };
  return (code) => {
    effects.enter('proseBreak');
    effects.consume(code);
    effects.exit('proseBreak');
    return factorySpace(effects, afterIndent, 'linePrefix');
  };
}

/** CommonMark puts any unindented line into the item above it. "If rye: stop" was not meant to be there. */
const restOfSentence: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const inLine: State = (code) => {
      if (code === COLON) return nok(code);
      if (endsLine(code)) return ok(code);
      effects.consume(code);
      return inLine;
    };
    return (code) => {
      effects.enter('proseLine');
      return startsLowerCase(String.fromCharCode(code ?? 0)) ? inLine(code) : nok(code);
    };
  },
};
