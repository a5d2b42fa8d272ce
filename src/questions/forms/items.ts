// The options in the items of a list.
import type { List, ListItem, RootContent } from 'mdast';
import type { Problem } from '../../core/question.js';
import { dedentedLines, marginAt, nodeRange, nodeSource, nodeText } from '../../markdown/nodes.js';
import { findEnclosed, unwrap } from '../syntax/enclosed.js';
import { type Field, parseField } from '../syntax/keys.js';
import { parseGroup } from '../syntax/literal.js';
import {
  createOption,
  isPlaceholder,
  type ParsedOption,
  parseOption,
  parseOptions,
  withDetails,
} from '../syntax/option.js';
import { parseChoice } from '../syntax/payload.js';
import { parseScalar } from './scalar.js';

const TASK_BOX = /^\[[ x]\] /;
/** What authors write in a list of options to say how to make them. */
export const RULE_FOR_OPTIONS =
  /^[(*_]*(?:if|only if|when|for each|each|one (?:\w+ )?(?:per|for)|list (?:each|all|the)|generate|include|plus|up to)\b/i;
/** In YAML, an option may open with another key than its label. */
const ID_KEY = /^(?:id|value|key): /;
/** `**Soak** (wool) / **Boil** (linen)` is a label for each case. */
const SECOND_LABEL = /^(?:\S*\([^()]*\)\S* )?\/ ["“*`]/;
/** On the label's own line: `label: Rye` / `description: dense`. */
const DESCRIPTION_KEY = /(?:,|;| [/|—–-]) [*`]*description[*`]*: ?/i;
const LONGEST_BARE_LABEL = 5;

/** The first statement of an item, on one line. */
export function itemText({ children: [first] }: ListItem, source: string): string {
  return first?.type === 'paragraph' ? nodeText(first, source).replace(TASK_BOX, '') : '';
}

/** An option for each item. Undefined if an item is no option, such as a key of the question or a group of options. */
export function parseItems(items: readonly ListItem[], source: string): ParsedOption[] | undefined {
  // Items that open in different ways only look like one list to remark.
  if (new Set(items.map((item) => itemOpening(item, source))).size > 1) return undefined;
  const texts = items.map((item) => itemText(item, source));
  const parsed = parseOptions(texts);
  const options: ParsedOption[] = [];
  for (const [at, item] of items.entries()) {
    const text = texts[at] ?? '';
    const field = parseOptionField(text);
    const previous = field?.key === 'description' && item.children.length === 1 ? options.pop() : undefined;
    const option = previous
      ? withField(previous, field, item.children[0], source)
      : withChildren(parseHead(text, field, parsed[at]), item, source);
    if (!option?.label || headsGroup(text, option)) return undefined;
    options.push(option);
  }
  return options;
}

/** "Breads:", with the real options under it. */
function headsGroup(text: string, { description, details, delimiter }: ParsedOption): boolean {
  return /[:：]\**$/.test(text) && details !== undefined && !description && !delimiter;
}

/** An item's indent, and whether it has a marker of markdown's or only a letter. */
function itemOpening(item: ListItem, source: string): string {
  const { start } = nodeRange(item);
  return `${marginAt(source, start)}${start === nodeRange(item.children[0] ?? item).start}`;
}

function parseOptionField(text: string): Field | undefined {
  return parseField(text.replace(/^text: /, 'label: '));
}

/** An item's first line: `label: Rye`, `{ label: "Rye" }`, or else `plain`. Any other key makes it no option. */
function parseHead(text: string, field: Field | undefined, plain: ParsedOption | undefined): ParsedOption | undefined {
  if (field) return field.key === 'label' ? parseLabelField(field) : undefined;
  if (ID_KEY.test(text)) return { label: '', recommended: false, details: [text] };
  const group = text.startsWith('{') ? parseGroup(text) : undefined;
  return (group?.text === text.replace(/,$/, '') && parseChoice({ value: group }, true)) || plain;
}

function parseLabelField({ value }: Field): ParsedOption {
  const [label = '', description] = value.split(DESCRIPTION_KEY);
  if (description !== undefined)
    return createOption(unwrap(label), unwrap(description.replace(/^[*`]+ |^([^`]*)`$/, '$1')));
  const [written = '', ...comments] = label.split(/ {2,}# /);
  return withDetails(findEnclosed(written)[0]?.start === 0 ? parseOption(written) : createOption(written), comments);
}

/** What stands under an item's first line: its `label:` and `description:`, and any other text as it is. */
function withChildren(head: ParsedOption | undefined, item: ListItem, source: string): ParsedOption | undefined {
  const parts = item.children
    .slice(1)
    .flatMap<RootContent>((child) => (child.type === 'list' ? child.children : child));
  return parts.reduce((option, part) => option && withChild(option, part, source), head);
}

function withChild(option: ParsedOption, child: RootContent, source: string): ParsedOption | undefined {
  const statement = child.type === 'listItem' && child.children.length === 1 ? child.children[0] : child;
  const field = statement?.type === 'paragraph' ? parseOptionField(nodeText(statement, source)) : undefined;
  return field
    ? withField(option, field, statement, source)
    : withDetails(option, dedentedLines(source, nodeRange(child)));
}

/** Undefined for a key that is no option's, and for a second label. */
function withField(
  option: ParsedOption,
  field: Field | undefined,
  node: RootContent | undefined,
  source: string,
): ParsedOption | undefined {
  if (!field || !node) return undefined;
  const { text, remark } = parseScalar(field, node, source);
  const value = [text, remark].filter(Boolean).join(' ');
  if (field.key === 'description' && option.description) return withDetails(option, value.split('\n'));
  const isFirstLabel = field.key === 'label' && option.label === '';
  if (!isFirstLabel && field.key !== 'description') return undefined;
  const made = isFirstLabel ? createOption(value) : createOption(option.label, value);
  return { ...option, ...made, recommended: option.recommended || made.recommended };
}

/** Whether these are the options themselves, and not a description of how to make them. */
export function areFixed(options: readonly ParsedOption[]): boolean {
  const isMixed = options.some(({ delimiter }) => delimiter);
  const describes = ({ label, delimiter, letter, number }: ParsedOption): boolean =>
    !delimiter &&
    !letter &&
    !number &&
    (RULE_FOR_OPTIONS.test(label) || (isMixed && label.split(' ').length > LONGEST_BARE_LABEL));
  return (
    options.length > 1 &&
    !options.some(
      (option) => isPlaceholder(option.label) || describes(option) || SECOND_LABEL.test(option.description ?? ''),
    )
  );
}

/** Later text may use the author's numbers, and a menu counts from 1. */
export function checkNumbers(list: List, options: readonly ParsedOption[], source: string): Problem | undefined {
  const start = list.ordered ? Number.parseInt(nodeSource(list, source), 10) : 1;
  const isNumbered = options[0]?.number !== undefined;
  const isInOrder = options.every(({ number = 0 }, at) => number === (isNumbered ? at + 1 : 0));
  return start === 1 && isInOrder ? undefined : 'numbering';
}
