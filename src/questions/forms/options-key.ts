// The value of an `options:` key in markdown or YAML.
import type { RootContent } from 'mdast';
import type { Problem } from '../../core/question.js';
import { dedentedLines, nodeRange, nodeSource } from '../../markdown/nodes.js';
import type { DraftQuestion } from '../model.js';
import { unwrap } from '../syntax/enclosed.js';
import { type Field, MULTI_SELECT_REMARK } from '../syntax/keys.js';
import { endsSentence, parseLabelRun } from '../syntax/label-run.js';
import { parseArray } from '../syntax/literal.js';
import { withDetails } from '../syntax/option.js';
import { parseChoices } from '../syntax/payload.js';
import { areFixed, checkNumbers, parseItems, RULE_FOR_OPTIONS } from './items.js';

export interface OptionsValue extends Pick<DraftQuestion, 'options' | 'runtimeOptions'> {
  /** How many of the nodes under the key it takes. */
  length: number;
  remark?: string;
  problem?: Problem;
}

const FREE_TEXT = /^\(?(?:none|null|n\/a|free[- ]?(?:text|form)(?: input)?)\)?$|^\[\s*\]$/i;
/** A few words may count the items of a list on one line: "two — (1) rye (2) spelt". */
const COUNT_AND_VALUE = /^(?:(?<count>[\w ]{1,20})(?: —|:) (?=[([]?[A1][)\]] ))?(?<value>.*)/;
const ONLY_REMARK = /^(?:[(（][^()（）]*[)）]|# .*)$/;
const MADE_AT_RUN_TIME = /dynamic|generat|e\.g\.|example|based on|from |動的|动态|동적/i;
/** `Fast, Safe` may be two labels or one phrase, so it is left alone. */
const BARE_LABEL = /[^\s,/|"]+(?: [^\s,/|"]+){0,4}/.source;
const BARE_LABELS = new RegExp(`^(?:${BARE_LABEL}(?:, | ?[/|] ?))+${BARE_LABEL}$`);

/** `below` are the nodes under the key. Undefined where the value is of no form that is known. */
export function parseOptionsValue(
  field: Field,
  below: readonly RootContent[],
  source: string,
): OptionsValue | undefined {
  const written = field.value.replace(MULTI_SELECT_REMARK, '').replace(/(?<=\]),$/, '');
  const { count = '', value = '' } = COUNT_AND_VALUE.exec(written)?.groups ?? {};
  const remark =
    `${field.qualifier.replace(MULTI_SELECT_REMARK, '')} ${ONLY_REMARK.test(value) ? value : count}`.trim();
  if (FREE_TEXT.test(value)) return { options: [], length: 0, remark: /free/i.test(value) ? value : undefined };

  const inline = parseInline(value);
  if (inline) return inline === 'goes-on' ? undefined : { ...inline, length: 0, remark };

  const nodes = listsAndComments(below, source);
  if (value === '' || (nodes.length > 0 && ONLY_REMARK.test(value))) return parseListed(field, nodes, remark, source);
  const areBareLabels = nodes.length === 0 && BARE_LABELS.test(value) && !RULE_FOR_OPTIONS.test(value);
  return areBareLabels ? undefined : atRunTime(field, nodes, source);
}

/** The options in the lists under a key. */
function parseListed(
  field: Field,
  nodes: readonly RootContent[],
  remark: string,
  source: string,
): OptionsValue | undefined {
  const list = nodes.find((node) => node.type === 'list');
  if (!list) return undefined;
  const options = parseLists(nodes, source);
  if (!options) return { options: [], length: nodes.length, problem: 'unknown-shape' };
  if (!areFixed(options) || MADE_AT_RUN_TIME.test(remark)) return atRunTime(field, nodes, source);
  return { options, length: nodes.length, remark, problem: checkNumbers(list, options, source) };
}

/** The value and the lists under it, as the author's description of options that are made at run time. */
function atRunTime({ value, qualifier }: Field, nodes: readonly RootContent[], source: string): OptionsValue {
  const [first, last] = [nodes[0], nodes.at(-1)];
  const lines = first && last ? dedentedLines(source, { ...nodeRange(first), end: nodeRange(last).end }) : [];
  const runtimeOptions = [value, ...lines].filter(Boolean);
  return { options: [], runtimeOptions, length: nodes.length, remark: qualifier.trim() };
}

/** An array or a run of labels. It gives `goes-on` where more text follows the labels. */
function parseInline(value: string): Pick<OptionsValue, 'options' | 'runtimeOptions'> | 'goes-on' | undefined {
  const array = parseArray(unwrap(value, /`/));
  if (array) return array.entries.length > 1 ? parseChoices(array, true) : { options: [], runtimeOptions: [value] };
  const run = parseLabelRun(value);
  if (!run) return undefined;
  if (run.isIncomplete || !areFixed(run.options)) return { options: [], runtimeOptions: [value] };
  return endsSentence(run) ? { options: run.options } : 'goes-on';
}

/** The list under a key. In YAML, a comment between two options splits it in two. */
function listsAndComments(nodes: readonly RootContent[], source: string): RootContent[] {
  const isComment = (node: RootContent | undefined): boolean =>
    node?.type === 'heading' && source[nodeRange(node).start - 1] === ' ';
  const end = nodes.findIndex(
    (node, at) => !isComment(node) && !(node.type === 'list' && (at === 0 || isComment(nodes[at - 1]))),
  );
  const taken = nodes.slice(0, end < 0 ? undefined : end);
  return taken.slice(0, taken.findLastIndex((node) => node.type === 'list') + 1);
}

function parseLists(nodes: readonly RootContent[], source: string): DraftQuestion['options'] | undefined {
  const options: DraftQuestion['options'] = [];
  const comments: string[] = [];
  for (const node of nodes) {
    if (node.type !== 'list') {
      comments.push(nodeSource(node, source).replace(/^#+ /, ''));
      continue;
    }
    const [first, ...rest] = parseItems(node.children, source) ?? [];
    if (!first) return undefined;
    options.push(withDetails(first, comments.splice(0)), ...rest);
  }
  return options;
}
