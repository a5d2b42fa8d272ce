import { findProseNames, isNegated } from '../questions/usage.js';
import { applyEdits, type Edit, type Range } from '../text/edits.js';

/** A name with its markup and its own "tool", and the prose on both sides. */
interface Phrase extends Range {
  before: string;
  after: string;
  /** The end of the line above, where the sentence wraps. It can be read, but not edited. */
  above: string;
  saysTool: boolean;
}

/** The words that replace a phrase, and how many characters on each side go with it. */
interface Wording {
  text: string;
  takesBefore?: number;
  takesAfter?: number;
}

const CONTEXT = 120;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const CLAUSE_START =
  /(?:^|[.!?,;:(|→—–>\]]|--?|\b(?:then|and|must|should|always|immediately|first|now|please|otherwise|else))[\s*_]*$/i;
const SENTENCE_START = /(?:^\s*(?:(?:[-*+>#]+|\d+[.)]|\[[ x]\])\s+)*|[.!?][*_]* |\| )[*_"“(]*$/;
const ASKS_FOR = /^ to (?:confirm|choose|select|pick|clarify|decide|approve|specify|enter)\b/i;
const LEARNS =
  /^ to (?:gather|collect|get|obtain|determine|explore|understand|learn|find|fill|probe|capture|resolve|validate|verify|check|discover|identify)\b/i;
const SETS_TOOL_APART = /plain[- ]text|\binstead\b|rather than|\bprose\b|\binline\b|\bavailable\b|\bfall ?back/i;
const NOUN =
  /^(?:-\p{L}| (?:call|invocation|round|gate|loop|prompt|menu|dialog|widget|result|response|answer|schema|format|label|option|step|block|flow|contract|example|timeout|preview|approval|reference|usage|pattern|rule|interaction|checkpoint|picker|UI|TUI)s?\b(?! (?:the|an?|it|for an?)\b))/iu;
const DETERMINER =
  /(?:\b(?:the|an?|each|every|any|all|no|one|another|this|these|our|your|its|two|three|zero|per|\d+)|\w['’]s)[*_]* (?:(?:single|final|first|second|third|last|next|same|full|new|separate|blocking|mandatory|existing|native|interactive|structured|combined|merged|batched|\w+-\w+)[*_]* ){0,3}[*_]*$/i;
const COUNTED = /\b(?:an?|each|every|one|another|per)\b[^.]*$/i;

/** The edits that turn each name in a line of prose into plain words. */
export function rewordEdits(line: string, above = ''): Edit[] {
  const edits: Edit[] = [];
  for (const name of findProseNames(line)) {
    const phrase = phraseAround(line, name, edits.at(-1)?.end ?? 0, above);
    const {
      text,
      takesBefore = 0,
      takesAfter = 0,
    } = inCjk(phrase) ?? asImperative(phrase) ?? asVerb(phrase) ?? asNoun(phrase);
    edits.push({ start: phrase.start - takesBefore, end: phrase.end + takesAfter, text });
  }
  return edits;
}

export function reword(text: string): string {
  return text.replace(/^.*(?:AskUserQuestion|mcp_).*$/gm, (line) => applyEdits(line, rewordEdits(line)));
}

function phraseAround(line: string, name: Range, floor: number, above: string): Phrase {
  let { start, end } = name;
  let saysTool = false;
  for (let layer = 0; layer < 3; layer++) {
    const own = /^(?:\(\))?( tool\b(?!s))?/i.exec(line.slice(end, end + 9));
    end += own?.[0].length ?? 0;
    saysTool ||= own?.[1] !== undefined;
    const markup = ['``', '`', '**', '__', '*', '_'].find(
      (mark) => line.startsWith(mark, end) && line.endsWith(mark, start) && start - mark.length >= floor,
    );
    if (!markup) break;
    [start, end] = [start - markup.length, end + markup.length];
  }
  const from = Math.max(floor, start - CONTEXT);
  // Text that is out of sight must not pass for the start of the line.
  return {
    start,
    end,
    saysTool,
    before: line.slice(from, start),
    after: line.slice(end, end + CONTEXT),
    above: from > 0 ? '…' : above,
  };
}

/** These languages have no articles, and their own word for "tool" takes the particles. */
function inCjk({ before, after }: Phrase): Wording | undefined {
  const [gap, tool] = /^ ?(?=(ツール|도구|工具))/.exec(after) ?? [];
  if (tool) return { text: { ツール: '質問', 도구: '질문 ', 工具: '提问' }[tool] ?? '', takesAfter: gap?.length };
  return CJK.test(before.slice(-2)) || CJK.test(after.slice(0, 2)) ? { text: 'question tool' } : undefined;
}

/** "Use AskUserQuestion to confirm" becomes "Ask the user to confirm", where that means the same. */
function asImperative(phrase: Phrase): Wording | undefined {
  const { before, after, above } = phrase;
  const verb = /\b(?:(use|call|invoke)|ask(?: the user| user)? (?:via|using|with)) (?:the )?$/i.exec(before);
  if (!verb || !CLAUSE_START.test(above + before.slice(0, verb.index)) || isNegated(above + before, ''))
    return undefined;
  if (NOUN.test(after) || SETS_TOOL_APART.test(after.split(/[.:]/, 1)[0] ?? '')) return undefined;
  const ask = `${/^[A-Z]/.test(verb[0]) ? 'A' : 'a'}sk the user`;
  const takesBefore = verb[0].length;
  const repeated = /^ to ask(?: (?:the )?user\b(?!['’]))?(?! (?:them|users|the user))/i.exec(after);
  if (repeated && verb[1]) return { text: ask, takesBefore, takesAfter: repeated[0].length };
  if (LEARNS.test(after)) return { text: `${ask} in order`, takesBefore };
  const fits =
    ASKS_FOR.test(after) ||
    /^[*_]*(?:$|[:.,;)]| [("“—-]| (?:with|before|if|when|unless|per|once|again|whether|and|now)\b| for (?:confirmation|approval|final))/i.test(
      after,
    );
  return fits ? { text: ask, takesBefore } : undefined;
}

/** The name as a verb: "AskUserQuestion: …", "then AskUserQuestion with…", "never AskUserQuestion the user". */
function asVerb(phrase: Phrase): Wording | undefined {
  const { before, after, above, saysTool } = phrase;
  if (saysTool) return undefined;
  if (/^ (?:the user|them)\b/.test(after) && !/\b(?:with|via|using|in|by|of)\s+$/i.test(before))
    return { text: cased('ask', phrase) };
  if (/(?:\b(?:do not|don['’]t|must(?: not)?|should(?: not)?))[*_]* $/i.test(before))
    return { text: 'use the question tool' };
  const isCommand =
    /^(?:[*_]*:[*_]*(?:$| ["“a-z(])| ["“]| with\b| to (?:confirm|choose|clarify)| \((?:header|multi|question|options))/.test(
      after,
    );
  if (!isCommand || !CLAUSE_START.test(above + before) || /(?:\band|\()\s*$/.test(before)) return undefined;
  return { text: cased('ask the user', phrase) };
}

function asNoun(phrase: Phrase): Wording {
  const { before, after, above, saysTool } = phrase;
  const determiner = DETERMINER.exec(above + before)?.[0];
  const qualifiesNoun = NOUN.test(after);
  if (determiner) {
    const text =
      COUNTED.test(determiner) && !qualifiesNoun && !saysTool && !/^ \p{Ll}+ (?:that|which)/u.test(after)
        ? 'question tool call'
        : 'question tool';
    const [article, initial, gap] = /\b(a)n([*_]* [*_]*)$/i.exec(before) ?? [];
    return article ? { text: `${initial}${gap}${text}`, takesBefore: article.length } : { text };
  }
  // In a list of each runtime's tool, "the question tool in Claude Code" would define the term by itself.
  if (/^ (?:in|on) Claude\b/.test(after)) return { text: cased('the built-in one', phrase) };
  const isBare = /\w[-/]$/.test(before) || (qualifiesNoun && /^(?:-| \w+s\b)/.test(after));
  return { text: cased(isBare ? 'question tool' : 'the question tool', phrase) };
}

function cased(words: string, { before, above }: Phrase): string {
  return SENTENCE_START.test(above + before) && !/\w [(“"]$/.test(before)
    ? words.charAt(0).toUpperCase() + words.slice(1)
    : words;
}
