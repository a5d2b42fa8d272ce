// remark's set-up. As in CommonMark's own description, blocks are parsed first and inline syntax afterwards.
import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { paragraph, paragraphFromMarkdown } from './paragraph.js';
import { mayHoldTable, table } from './table.js';

/** Prompts indent their prose, wrap it in tags, and have `[Name]: text` and dashes under a line as plain text. */
const MISLEADING = ['codeIndented', 'definition', 'htmlFlow', 'setextUnderline'];
const BLOCKS = ['blockQuote', 'codeFenced', 'headingAtx', 'list', 'thematicBreak'];
const CODE_AND_LINKS = ['autolink', 'codeText', 'labelEnd', 'labelStartImage', 'labelStartLink'];
/** Text is taken from the source, so nothing reads these. Emphasis is quadratic on some input, too. */
const UNUSED = ['attention', 'characterReference', 'htmlText'];
const INLINE = [...CODE_AND_LINKS, ...UNUSED, 'characterEscape', 'hardBreakEscape'];

const blockParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ flow: { null: paragraph }, disable: { null: [...MISLEADING, ...INLINE] } }])
  .data('fromMarkdownExtensions', [paragraphFromMarkdown]);

const tableParser = blockParser()
  .data('micromarkExtensions', [{ flow: { null: [table, paragraph] }, disable: { null: [...MISLEADING, ...INLINE] } }])
  .data('fromMarkdownExtensions', [paragraphFromMarkdown, gfmTableFromMarkdown()]);

const inlineParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: [...MISLEADING, ...BLOCKS, ...UNUSED] } }]);

const commonMarkParser = unified().use(remarkParse);

/** Without their words, most short sections are alike: a heading, a fence, a line and three items. */
const SHORT = 20;
const MAX_REMEMBERED = 200;
const remembered = new Map<string, Root>();

/** The tree is shared, and must not be changed. */
export function parseBlocks(section: string): Root {
  const tree = remembered.get(section) ?? (mayHoldTable(section) ? tableParser : blockParser).parse(section);
  if (section.length <= SHORT && remembered.size < MAX_REMEMBERED) remembered.set(section, tree);
  return tree;
}

/** A paragraph with its code spans and links. The quote marks and indents of its lines are text to this parser. */
export function parseInlines(paragraphText: string): Root {
  return inlineParser.parse(paragraphText);
}

export function parseCommonMark(text: string): Root {
  return commonMarkParser.parse(text);
}
