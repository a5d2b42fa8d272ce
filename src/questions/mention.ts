// The tool's name in prose becomes `ask_user`. It stays in code, in paths and links, and among other tools' names.
import { CLAUDE_TOOLS } from '../core/claude-tools.js';
import { applyEdits, type Edit, type Range } from '../core/edits.js';
import { anyPattern } from '../core/pattern.js';
import { lineStart } from '../core/position.js';
import { rangeAt } from '../core/search.js';
import { codeSpanFinder } from '../markdown/code-spans.js';
import { type Fence, fenceContent, findFences, isProseLanguage } from '../markdown/fences.js';
import { findNames, namesTool, TERM } from './name.js';
import { rewordOrder } from './order.js';
import { isUnderSampleCaption, showsDocument } from './samples.js';

/** One place where the name stands, and what becomes of it there. */
export interface NameUse extends Range {
  rule: 'order' | 'term' | 'code' | 'call' | 'address' | 'among-tools' | 'sample' | 'anchor';
  edit?: Edit;
}

type FenceKind = 'prose' | 'code' | 'sample';

/** How much of the text on each side of a name is read. */
const REACH = 200;
const SPAN_OPENING = /^`+ ?$/;
const SPAN_CLOSING = /^(?:\(\))?(?: tool)? ?`+$/;

const ARGUMENTS = /^\(\s*(?:$|[[{"']|\.{3}|\w+\s*[:=,)])/m;
const URL_START = /:\/\/\S*/;
const PATH_START = /(?:^|[\s(<])[.~]*\/\S*|\/\S*\//;
const LINK_DESTINATION = /\]\([^)\n]*/;
const TOOL_SEARCH = /select:[\w,]*/;
const TAG_START = /<\/?/;
const MEMBER_OR_PARAMETER = /\w[.#=]["']?/;
const ADDRESS_BEFORE = new RegExp(
  `${anyPattern([URL_START, PATH_START, LINK_DESTINATION, TOOL_SEARCH, TAG_START, MEMBER_OR_PARAMETER]).source}$`,
);
const REST_OF_PATH = /^\/\S*[/.]\w/;
const LINK_TEXT_BEFORE = /\[[^\]]*$/;
const LINK_TEXT_AFTER = /^[^[\]\n]*\]\(/;
const OTHER_TOOL = `(?:${CLAUDE_TOOLS.join('|')})`;
const BETWEEN_TOOLS = String.raw`[\`"'*]*(?:(?:[,、|/]|,? and|,? or) ?| [|/] |\n[ \t]*(?:[-*] )?)[\`"'*]*`;
const TOOL_BEFORE = new RegExp(String.raw`\b${OTHER_TOOL}(?:\([^()]*\))?${BETWEEN_TOOLS}$`);
const TOOL_AFTER = new RegExp(String.raw`^${BETWEEN_TOOLS}${OTHER_TOOL}(?![\w-]| [a-z]+ [a-z]| the)`);
/** In a fence, a name is prose only after a word. */
const AFTER_WORD = /[A-Za-z]{2} [*`]*$/;

// These read the line up to the name.
/** Prompts indent prose as far as code, so only a shell's prompt or a program with a flag shows a command. */
const COMMAND = /^\s*(?:\$ |[a-z][\w./-]*(?: \S+)* --?[a-z])/;
const INDENTED = /^(?: {4}|\t)/;
const STATEMENT_OR_COMMENT = /\b(?:grep|rg|echo|import|await)\b|[=#│]|\/\/|\$ /;
/** The name is looked for or listed, and not called. */
const AS_DATA = /\b(?:grep|rg)\b|(?:matcher|tools|tool_name)["']?\s*[:=]|[=!]=+ ?["']$/;

const LINKS_TO_HEADING = /\]\([^)\s]*#[^)\s]*askuserquestion/i;

/** Each name in a text from `bodyStart` on, in order. */
export function findNameUses(text: string, bodyStart: number, fences: readonly Fence[]): NameUse[] {
  const findSpan = codeSpanFinder(text);
  const isLinked = LINKS_TO_HEADING.test(text);
  // A fence may hold many names, and is read once.
  const kinds = new Map<Fence, FenceKind>();
  return findNames(text, bodyStart).map((name): NameUse => {
    const span = findSpan(name.start);
    const rule = ruleThatKeeps(text, name, span);
    if (rule) return { ...name, rule };
    const fence = rangeAt(fences, name.start);
    if (fence) {
      const kind = kinds.get(fence) ?? classifyFence(text, fence);
      kinds.set(fence, kind);
      if (kind !== 'prose') return { ...name, rule: kind };
      if (!isInSentence(lineBefore(text, name.start))) return { ...name, rule: 'code' };
    }
    if (isLinked && text[lineStart(text, name.start)] === '#') return { ...name, rule: 'anchor' };
    return rename(text, name, span, `\`${TERM}\``);
  });
}

/** Whether an agent could take a name that stays for an order. */
export function mayBeOrder(text: string, { rule, start }: NameUse): boolean {
  return rule !== 'address' && rule !== 'among-tools' && !AS_DATA.test(lineBefore(text, start));
}

function isInSentence(line: string): boolean {
  return AFTER_WORD.test(line) && !COMMAND.test(line) && !STATEMENT_OR_COMMENT.test(line);
}

function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - REACH), offset);
  return before.slice(lineStart(before, before.length));
}

function classifyFence(text: string, fence: Fence): FenceKind {
  const { start, end } = fenceContent(text, fence);
  if (isUnderSampleCaption(text, fence.start) || showsDocument(fence.language, text.slice(start, end))) return 'sample';
  return isProseLanguage(fence.language) && fence.children.length === 0 ? 'prose' : 'code';
}

/** The names in a frontmatter value. A backtick may not open a YAML value, so the term gets none there. */
export function findNameUsesInValue(text: string, value: Range): NameUse[] {
  const findSpan = codeSpanFinder(text);
  return findNames(text, value.start, value.end).map((name) => {
    const span = findSpan(name.start);
    const rule = ruleThatKeeps(text, name, span);
    return rule ? { ...name, rule } : rename(text, name, span, span ? `\`${TERM}\`` : TERM);
  });
}

/** A piece of markdown with its names replaced. */
export function renameIn(text: string): string {
  if (!namesTool(text)) return text;
  return applyEdits(
    text,
    findNameUses(text, 0, findFences(text)).flatMap(({ edit }) => edit ?? []),
  );
}

/** Why a name stays as it is, if it does. `span` is the inline code that it stands in. */
function ruleThatKeeps(text: string, { start, end }: Range, span: Range | undefined): NameUse['rule'] | undefined {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  const fillsSpan =
    span &&
    span.end - span.start < REACH &&
    SPAN_OPENING.test(text.slice(span.start, start)) &&
    SPAN_CLOSING.test(text.slice(end, span.end));
  if (!fillsSpan && ARGUMENTS.test(after)) return 'call';
  const line = lineBefore(text, start);
  const isCommand = INDENTED.test(line) && COMMAND.test(line);
  if ((span && !fillsSpan) || text.startsWith('mcp__', start) || isCommand) return 'code';
  if (isInAddress(line, after)) return 'address';
  return TOOL_BEFORE.test(before) || TOOL_AFTER.test(after) ? 'among-tools' : undefined;
}

function isInAddress(before: string, after: string): boolean {
  const isInLinkText = LINK_TEXT_AFTER.test(after) && (after.startsWith('/') || LINK_TEXT_BEFORE.test(before));
  return isInLinkText || ADDRESS_BEFORE.test(before) || REST_OF_PATH.test(after);
}

function rename(text: string, name: Range, span: Range | undefined, term: string): NameUse {
  const written = span ?? name;
  const order = rewordOrder(text, written);
  if (order) return { ...name, rule: 'order', edit: order };
  const isPlural = text[name.end - 1] === 's';
  // A bang before a code span would make it a command that some runtimes run.
  const gap = !span && text[name.start - 1] === '!' ? ' ' : '';
  return {
    ...name,
    rule: 'term',
    edit: { start: written.start, end: written.end, text: gap + term + (isPlural ? ' calls' : '') },
  };
}
