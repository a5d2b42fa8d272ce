// The options in the items of a list.
import type { List, ListItem, RootContent } from 'mdast';
import type { Problem } from '../../core/question.js';
import { dedentedLines, marginAt, nodeRange, nodeSource, nodeText } from '../../markdown/nodes.js';
import { findEnclosed, unwrap } from '../syntax/enclosed.js';
import { type Field, parseField } from '../syntax/keys.js';
import { parseGroup } from '../syntax/literal.js';
import { createOption, isPlaceholder, type ParsedOption, parseOption, parseOptions } from '../syntax/option.js';
import { parseChoice, withDetails } from '../syntax/payload.js';
import { parseScalar } from './scalar.js';

const TASK_BOX = /^\[[ x]\] /;
/** What authors write in a list of options to say how to make them. */
export const RULE_FOR_OPTIONS =
  /^[(*_]*(?:if|only if|when|for each|each|one (?:\w+ )?(?:per|for)|list (?:each|all|the)|generate|include|plus|up to)\b/i;
/** In YAML, an option may open with another key than its label. */
const ID_KEY = /^(?:id|value|key): /;
/** `**Soak** (wool) / **Boil** (linen)` is a label for each case. */
const SECOND_LABEL = /^(?:\S*\([^()]*\)\S* )?\/ ["“*`]/;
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
      : withChildren(parseHead(text, field) ?? (parsed[at] as ParsedOption), item, source);
    if (!option?.label || (field && field.key !== 'label' && !previous)) return undefined;
    const isGroup = /[:：]\**$/.test(text) && !option.description && option.details && !option.delimiter;
    if (isGroup) return undefined;
    options.push(option);
  }
  return options;
}

/** An item's indent, and whether it has a marker of markdown's or only a letter. */
function itemOpening(item: ListItem, source: string): string {
  const { start } = nodeRange(item);
  return `${marginAt(source, start)}${start === nodeRange(item.children[0] ?? item).start}`;
}

function parseOptionField(text: string): Field | undefined {
  return parseField(text.replace(/^text: /, 'label: '));
}

/** An item that spells its option with keys: `label: Rye`, or `{ label: "Rye" }`. */
function parseHead(text: string, field: Field | undefined): ParsedOption | undefined {
  const group = text.startsWith('{') ? parseGroup(text) : undefined;
  if (group?.text === text.replace(/,$/, '')) return parseChoice({ value: group }, true);
  if (ID_KEY.test(text)) return { label: '', recommended: false, details: [text] };
  if (field?.key !== 'label') return undefined;
  // `label: Rye` / `description: dense`
  const [label = '', description] = field.value.split(/(?:,|;| [/|—–-]) [*`]*description[*`]*: ?/i);
  if (description !== undefined)
    return createOption(unwrap(label), unwrap(description.replace(/^[*`]+ |^([^`]*)`$/, '$1')));
  const [written = '', ...comments] = label.split(/ {2,}# /);
  return withDetails(findEnclosed(written)[0]?.start === 0 ? parseOption(written) : createOption(written), comments);
}

/** What stands under an item's first line: its `label:` and `description:`, and any other text as it is. */
function withChildren(head: ParsedOption, { children }: ListItem, source: string): ParsedOption | undefined {
  let option: ParsedOption | undefined = head;
  for (const child of children.slice(1)) {
    for (const part of child.type === 'list' ? child.children : [child]) {
      const statement = part.type === 'listItem' && part.children.length === 1 ? part.children[0] : part;
      const field = statement?.type === 'paragraph' ? parseOptionField(nodeText(statement, source)) : undefined;
      const keyed: ParsedOption | undefined = option && withField(option, field, statement, source);
      if (field && !keyed) return undefined;
      option = keyed ?? (option && withDetails(option, dedentedLines(source, nodeRange(part))));
    }
  }
  return option;
}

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
  if (field.key === 'label' ? option.label !== '' : field.key !== 'description') return undefined;
  const made = field.key === 'label' ? createOption(value) : createOption(option.label, value);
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
  return start !== 1 ||
    options.some(({ number }, at) => (number ?? 0) !== (options[0]?.number === undefined ? 0 : at + 1))
    ? 'numbering'
    : undefined;
}
