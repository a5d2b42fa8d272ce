// Where links, images and definitions lead. remark reads each destination that is not plainly spelt.

import type { Nodes } from 'mdast';
import { backslashesToSlashes } from '../core/disk.js';
import type { Range } from '../core/edits.js';
import { type Charge, createBudget } from './budget.js';
import type { Context } from './context.js';
import { nodeRange } from './nodes.js';
import { parseCommonMark } from './parse.js';

/** The range is that of the path, without angle brackets, a query or a fragment. */
export interface Link extends Range {
  /** With its escapes, entities and percent signs read. */
  path: string;
  /** It stands in angle brackets or quotes, so it may hold spaces. */
  isEnclosed: boolean;
}

const OPENER = /\]\(|\]:|="|='/g;
const ATTRIBUTE_BEFORE = /(?<=<(?:a|img|source|video)\s[^<>]{0,200}\b(?:href|src))/y;
const LABEL_BEFORE = /^[ \t>]*\[[^[\]^]+$/;
const MAX_LABEL = 200;
/** An address, a place in the same file, a group as in `[0-9](?:kg|g)`, or a template's blank. */
const NOT_A_FILE = /^(?:[a-z][\w+.-]*:|[#?]|\/\/|$)|[${}]/i;
const DESTINATION = /[ \t]*(?:\n[ \t>]*)?(?:<(?<enclosed>[^<>\n]{1,300})>|(?<bare>[^\s<[\]]{1,300}))/y;
const ATTRIBUTE_VALUE = /[^"'<>\n]{1,300}/y;
const PLAIN = /^[\w./-]+(?:#[^\s()\\&]*)?(?=\)|$)/;
const MAY_BE_PATH = /[./]/;
const QUERY_OR_FRAGMENT = /(?<!&)#|\?/;
const ESCAPED_IN_URL = /[%#?<>"']/g;
const ENDS_BARE_DESTINATION = /[ ()]/g;

/** The rewriting and the plan's check both ask for a page's links. */
const known = new WeakMap<Context, Link[]>();

/** The links that lead to a file or folder, in order. One in a fence or a code span is among them. */
export function findLinks(text: string, context: Context): readonly Link[] {
  const links = known.get(context) ?? readLinks(text, context);
  known.set(context, links);
  return links;
}

function readLinks(text: string, context: Context): Link[] {
  const links: Link[] = [];
  const charge = createBudget(text);
  for (const { 0: opener, index } of text.matchAll(OPENER)) {
    const link = opener.startsWith('=') ? inAttribute(text, index) : inMarkdown(text, index, context, charge);
    if (link && link.start >= (links.at(-1)?.end ?? 0)) links.push(link);
  }
  return links;
}

/** A path as a link's destination. */
export function asDestination(path: string, isEnclosed: boolean): string {
  const encode = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  const escaped = path.replace(ESCAPED_IN_URL, encode);
  return isEnclosed ? escaped : escaped.replace(ENDS_BARE_DESTINATION, encode);
}

function opensDefinition(text: string, offset: number, context: Context): boolean {
  const { start } = context.lineAt(offset);
  return offset - start < MAX_LABEL && LABEL_BEFORE.test(text.slice(start, offset));
}

function inAttribute(text: string, offset: number): Link | undefined {
  ATTRIBUTE_BEFORE.lastIndex = offset;
  ATTRIBUTE_VALUE.lastIndex = offset + 2;
  const url = ATTRIBUTE_BEFORE.test(text) ? ATTRIBUTE_VALUE.exec(text)?.[0] : undefined;
  return url && !NOT_A_FILE.test(url) ? toLink(offset + 2, url, url.replaceAll('&amp;', '&'), true) : undefined;
}

function inMarkdown(text: string, offset: number, context: Context, charge: Charge): Link | undefined {
  const isInline = text.startsWith('](', offset);
  if (!isInline && !opensDefinition(text, offset, context)) return undefined;
  DESTINATION.lastIndex = offset + 2;
  const { enclosed, bare = '' } = DESTINATION.exec(text)?.groups ?? {};
  const written = enclosed ?? bare;
  if (written === '') return undefined;
  const start = DESTINATION.lastIndex - written.length - Number(enclosed !== undefined);
  const plain = enclosed === undefined ? PLAIN.exec(bare)?.[0] : undefined;
  if (plain) return toLink(start, plain, plain, false);
  if (NOT_A_FILE.test(written) || !MAY_BE_PATH.test(written)) return undefined;

  const parsed = parseDestination(enclosed === undefined ? bare : `<${enclosed}>`, isInline, charge);
  return parsed && toLink(start, enclosed ?? parsed.written, parsed.url, enclosed !== undefined);
}

/** Only the destination is parsed, so a link's cost does not grow with its paragraph. */
function parseDestination(
  text: string,
  isInline: boolean,
  charge: Charge,
): { written: string; url: string } | undefined {
  const alone = isInline ? `[](${text})` : `[a]: ${text}`;
  if (charge(alone)) return undefined;
  const node = firstLeaf(parseCommonMark(alone));
  if (!('url' in node)) return undefined;
  return { written: isInline ? text.slice(0, nodeRange(node).end - '[]()'.length) : text, url: node.url };
}

function firstLeaf(node: Nodes): Nodes {
  return 'children' in node && node.children[0] ? firstLeaf(node.children[0]) : node;
}

function toLink(start: number, written: string, url: string, isEnclosed: boolean): Link {
  const [{ length } = ''] = written.split(QUERY_OR_FRAGMENT, 1);
  const [path = ''] = url.split(QUERY_OR_FRAGMENT, 1);
  return { start, end: start + length, path: backslashesToSlashes(decoded(path)), isEnclosed };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A percent sign of the name's own.
    return path;
  }
}
