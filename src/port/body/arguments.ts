import type { Range } from '../../core/edits.js';
import type { Fence } from '../../markdown/fences.js';
import { parseList, scalarText } from '../../source/frontmatter.js';
import type { Template } from '../../targets/model.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';
import { memoise } from '../memoise.js';
import type { BodyChanges } from '../paths/rewrite.js';

export interface Placeholder extends Range {
  /** From 0, as Claude Code counts. Undefined for all the arguments. */
  index?: number;
}

const DOLLAR_WORD = /(?<![\\$])\$(?<word>\w+)(?:\[(?<inBrackets>\d{1,2})\])?/g;
/** What follows the first digit of a price. */
const MORE_OF_AMOUNT = /^(?:[.,]\d|[kKMB]\b|\+| (?:million|billion)\b)/;
const REST_OF_RANGE = /^\s?[-–]\s?\$?\d/;
const RATE = /^(?:\/[a-z]| (?:per|each|a (?:day|month|year))\b)/;
const TIMES_QUANTITY = /^ ?[x×] ?\d/;
const MONEY = [MORE_OF_AMOUNT, REST_OF_RANGE, RATE, TIMES_QUANTITY];
const HAS_OWN_DOLLARS = /\b(?:[gm]?awk|sed|perl|replace(?:All)?|SELECT|WHERE|VALUES|(?:ba)?sh -c)\b/;
const SHEBANG = /^#!/m;
const SHELL_FUNCTION = /^[ \t]*(?:function \w|\w+ ?\(\) ?\{)/m;
const OPEN_AWK_PROGRAM = /\bawk\b[^'\n]{0,80}'[^'\n]*$/m;
const DEFINES_PARAMETERS = [SHEBANG, SHELL_FUNCTION, OPEN_AWK_PROGRAM];
const SHELL_LANGUAGES = new Set(['sh', 'bash', 'zsh', 'shell', 'console']);
const HINTED_ARGUMENT = /[[<]/g;

/** `$ARGUMENTS`, `$ARGUMENTS[n]`, named arguments, and each `$n` that is neither a price nor a script's own. */
export function findArguments(doc: MarkdownFile): Placeholder[] {
  const names = parseList(field(doc, 'arguments'));
  const isScriptsOwn = scriptTester(doc);
  const placeholders: (Placeholder & { isGuess?: boolean })[] = [];
  for (const { 0: whole, index: start, groups } of doc.body.matchAll(DOLLAR_WORD)) {
    const { word = '', inBrackets } = groups ?? {};
    const end = start + 1 + word.length;
    if (word === 'ARGUMENTS')
      placeholders.push({ start, end: start + whole.length, index: inBrackets ? Number(inBrackets) : undefined });
    else if (names.includes(word)) placeholders.push({ start, end, index: names.indexOf(word) });
    else if (/^\d$/.test(word) && !matchesAny(MONEY, doc.body.slice(end, end + 12)) && !isScriptsOwn(start)) {
      placeholders.push({ start, end, index: Number(word), isGuess: true });
    }
  }
  const count = argumentCount(doc, placeholders);
  return placeholders.filter(({ isGuess, index = 0 }) => !isGuess || index < count);
}

/** How many arguments a text may take, `$0` among them. A `$5` with no `$4` is a price. */
function argumentCount(doc: MarkdownFile, placeholders: readonly Placeholder[]): number {
  const used = new Set(placeholders.map(({ index }) => index));
  let count = 2;
  while (used.has(count - 1) && used.has(count)) count++;
  const hinted = scalarText(field(doc, 'argument-hint'))?.match(HINTED_ARGUMENT)?.length ?? 0;
  return Math.max(count, hinted + 1);
}

/** Gives the test of whether a `$n` is the parameter of a script, a query or a replacement. */
function scriptTester({ body, context }: MarkdownFile): (offset: number) => boolean {
  const definesParameters = memoise(({ start, end }: Fence) => matchesAny(DEFINES_PARAMETERS, body.slice(start, end)));
  return (offset) => {
    if (HAS_OWN_DOLLARS.test(body.slice(Math.max(context.lineAt(offset).start, offset - 200), offset))) return true;
    const fence = context.fenceAt(offset);
    if (!fence) return false;
    const isProgram = context.isScript(offset) && !SHELL_LANGUAGES.has(fence.language);
    return isProgram || definesParameters(fence);
  };
}

/** Spells each placeholder as the runtime does, and defines those that may reach the model as they are. */
export function portArguments(
  doc: MarkdownFile,
  placeholders: readonly Placeholder[],
  template: Template | undefined,
): BodyChanges {
  const { allArguments, firstArgument, onlyWhenTyped } = template ?? {};
  const toExplain = new Map<string, number | undefined>();
  const edits = placeholders.map(({ start, end, index }) => {
    const native = nativePlaceholder(index, template);
    const written = doc.body.slice(start, end);
    // A runtime that knows only `$ARGUMENTS` fills that in inside `$ARGUMENTS[1]` too.
    const text = native ?? (allArguments && written.startsWith(allArguments) ? `$${index}` : written);
    if (native === undefined || onlyWhenTyped) toExplain.set(text, index);
    return { start, end, text };
  });
  const getsArguments = placeholders.some(({ index }) => index === undefined || firstArgument !== undefined);
  if (template?.dropsArguments && allArguments && !getsArguments) toExplain.set(allArguments, undefined);
  const all = [...toExplain].find(([, index]) => index === undefined)?.[0];
  const single = [...toExplain].flatMap(([text, index]) =>
    index === undefined ? [] : `number ${index + 1} is \`${text}\``,
  );
  // Worded so that they are still true once the runtime has put the user's text in.
  const notes = [
    all && `The arguments, \`${all}\`, are the text that the user gave with this request. There may be none.`,
    single.length > 0 && `Of the user's arguments, split at spaces outside quotes, ${single.join(', ')}.`,
  ];
  return { edits, notes: notes.filter((note) => typeof note === 'string') };
}

function nativePlaceholder(index: number | undefined, template: Template | undefined): string | undefined {
  if (index === undefined) return template?.allArguments;
  return template?.firstArgument === undefined ? undefined : `$${index + template.firstArgument}`;
}

function matchesAny(patterns: readonly RegExp[], text: string): boolean {
  return patterns.some((pattern) => pattern.test(text));
}
