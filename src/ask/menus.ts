// Reads the menus that askconv has written back as questions. Each is read upwards from its last line.
import type { ListItem, RootContent } from 'mdast';
import { locator } from '../core/position.js';
import type { Mention, Option, Question } from '../core/question.js';
import { rangeAt } from '../core/search.js';
import { createBudget } from '../markdown/budget.js';
import { findBodyFences } from '../markdown/fences.js';
import { findFrontmatter } from '../markdown/frontmatter.js';
import { dedentedLines, nodeRange, nodeText } from '../markdown/nodes.js';
import { parseSection } from '../markdown/parse.js';
import { cutSections } from '../markdown/sections.js';
import { findIgnored } from '../questions/ignored.js';
import { MENU_WORDS, type MenuWords, readClosing } from '../questions/menu-words.js';
import { RECOMMENDED } from '../questions/syntax/option.js';

const OPTION = /^(?:\d+\.|- (?<letter>[A-Za-z])\)) \*\*(?<label>`[^`]+`|.+?)\*\*(?!\*)(?<rest>.*)/;
const BOLD_LINE = /^\*\*(?:\[(?<header>[^\]]+)\] ?)?(?<text>(?:(?!\*\*).)*\*?)\*\*$/;
const MARK = new RegExp(`^ ?[(（]${RECOMMENDED}[)）]`, 'i');
const DASH = /^ (?:— )?/;
/** The first release closed it with ", select one or more". */
const HEADER = /^ ?[(（](?<header>.+)[)）][a-z, ]*:$/;
/** More blocks than any menu has. */
const REACH = 20;

type FoundMenu = Pick<Mention, 'line' | 'questions'>;

export function findMenus(text: string): FoundMenu[] {
  const body = { start: findFrontmatter(text)?.bodyStart ?? 0, end: text.length };
  const fences = findBodyFences(text, body.start);
  const markdown = { text, fences, charge: createBudget(text) };
  const ignored = findIgnored(text, fences).filter(({ kind }) => kind === 'ignored');
  const locate = locator(text);
  const visit = (nodes: readonly RootContent[]): FoundMenu[] =>
    nodes.flatMap((node, at) => {
      if (node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote') return visit(node.children);
      const { start } = nodeRange(node);
      const words = Object.values(MENU_WORDS).find(({ wait }) => wait === nodeText(node, text));
      const question =
        words && !rangeAt(ignored, start) && readMenu(nodes.slice(Math.max(0, at - REACH), at), words, text);
      return question ? { line: locate(start).line, questions: [question] } : [];
    });
  const parsed = cutSections(text, body, fences).map((section) => parseSection(markdown, section));
  return visit(parsed.flatMap((nodes) => (Array.isArray(nodes) ? nodes : [])));
}

/** `above` are the blocks above the line that says to wait. */
function readMenu(above: readonly RootContent[], words: MenuWords, source: string): Question | undefined {
  const asText = (node: RootContent | undefined): string => (node ? nodeText(node, source) : '');
  const own = above.slice(above.findLastIndex((node) => node.type === 'heading' || asText(node) === words.wait) + 1);
  const closing = readClosing(asText(own.at(-1)), words.wait);
  if (!closing) {
    const asked = readAsking(own, words, source);
    return asked.text ? { ...asked, multiple: false, options: [] } : undefined;
  }
  const { multiple } = closing;
  const instruction = own.findIndex((node) => asText(node).startsWith(words.atRunTime));
  if (instruction >= 0) {
    const lines = own.slice(instruction, -1).flatMap((node) => dedentedLines(source, nodeRange(node)));
    const runtimeOptions = lines.map((line) => line.replace(words.atRunTime, '').trim()).filter(Boolean);
    return { ...readAsking(own.slice(0, instruction), words, source), multiple, options: [], runtimeOptions };
  }
  const list = own.at(-2);
  if (list?.type !== 'list') return undefined;
  const options = list.children.map((item) => readOption(item, source));
  if (!options.every((option) => option !== undefined)) return undefined;
  return { ...readAsking(own.slice(0, -2), words, source), multiple, options };
}

function readOption(item: ListItem, source: string): Option | undefined {
  const [first = '', ...details] = dedentedLines(source, nodeRange(item)).map((line) => line.trim());
  const { letter, label, rest = '' } = OPTION.exec(first)?.groups ?? {};
  if (label === undefined) return undefined;
  const description = rest.replace(MARK, '').replace(DASH, '') || undefined;
  return { letter, label, recommended: MARK.test(rest), description, details };
}

/** The bold line with what is quoted around it, and the header in it or in a lead of askconv's own. */
function readAsking(
  nodes: readonly RootContent[],
  words: MenuWords,
  source: string,
): Pick<Question, 'text' | 'header'> {
  const bold = nodes.findLast(({ type }) => type !== 'blockquote');
  const asking = bold && BOLD_LINE.exec(nodeText(bold, source))?.groups;
  const lead = nodes.findLastIndex((node) => node.type !== 'blockquote' && (node !== bold || !asking));
  const lines = nodes
    .slice(lead + 1)
    .flatMap((node) =>
      node === bold
        ? [asking?.text]
        : dedentedLines(source, nodeRange(node)).map((line) => line.replace(/^[\s>]+/, '')),
    );
  const leadText = nodes[lead] ? nodeText(nodes[lead], source) : '';
  const opening = Object.values(words.leadAfter).find((each) => leadText.includes(each)) ?? words.lead;
  const [, qualifiers = ''] = leadText.replace(words.multiSelect, '').split(opening);
  return {
    text: lines.filter(Boolean).join('\n') || undefined,
    header: asking?.header ?? HEADER.exec(qualifiers)?.groups?.header,
  };
}
