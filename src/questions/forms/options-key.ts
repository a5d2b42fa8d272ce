// The value of an `options:` key in markdown or YAML.
import type { RootContent } from 'mdast';
import type { Problem } from '../../core/question.js';
import { dedentedLines, nodeRange, nodeSource } from '../../markdown/nodes.js';
import type { DraftQuestion } from '../model.js';
import { unwrap } from '../syntax/enclosed.js';
import { type Field, MULTI_SELECT_REMARK } from '../syntax/keys.js';
import { parseLabelRun } from '../syntax/label-run.js';
import { parseGroup } from '../syntax/literal.js';
import { parseChoices, withDetails } from '../syntax/payload.js';
import { areFixed, checkNumbers, parseItems, RULE_FOR_OPTIONS } from './items.js';

export interface OptionsValue extends Pick<DraftQuestion, 'options' | 'runtimeOptions'> {
  /** How many of the nodes under the key it takes. */
  length: number;
  remark?: string;
  problem?: Problem;
}

const FREE_TEXT = /^\(?(?:none|null|n\/a|free[- ]?(?:text|form)(?: input)?)\)?$|^\[\s*\]$/i;
/** A few words may count the items of a list on one line: "two — (1) rye (2) spelt". */
const COUNT_AND_VALUE = /^(?:([\w ]{1,20})(?: —|:) (?=[([]?[A1][)\]] ))?(.*)/;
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
  const [, count = '', value = ''] =
    COUNT_AND_VALUE.exec(field.value.replace(MULTI_SELECT_REMARK, '').replace(/(?<=\]),$/, '')) ?? [];
  const remark =
    `${field.qualifier.replace(MULTI_SELECT_REMARK, '')} ${ONLY_REMARK.test(value) ? value : count}`.trim();
  if (FREE_TEXT.test(value)) return { options: [], length: 0, remark: /free/i.test(value) ? value : undefined };

  const inline = parseInline(value);
  if (inline) return inline === 'goes-on' ? undefined : { ...inline, length: 0, remark };

  const nodes = listsAndComments(below, source);
  const [first, last] = [nodes[0], nodes.at(-1)];
  const lines = first && last ? dedentedLines(source, { ...nodeRange(first), end: nodeRange(last).end }) : [];
  const atRunTime = { options: [], runtimeOptions: [field.value, ...lines].filter(Boolean), length: nodes.length };
  if (value !== '' && !(first && ONLY_REMARK.test(value))) {
    return BARE_LABELS.test(value) && !RULE_FOR_OPTIONS.test(value) && !first
      ? undefined
      : { ...atRunTime, remark: field.qualifier.trim() };
  }
  const list = nodes.find((node) => node.type === 'list');
  if (!list) return undefined;
  const options = parseLists(nodes, source);
  if (!options) return { options: [], length: nodes.length, problem: 'unknown-shape' };
  if (!areFixed(options) || MADE_AT_RUN_TIME.test(remark)) return { ...atRunTime, remark: field.qualifier.trim() };
  return { options, length: nodes.length, remark, problem: checkNumbers(list, options, source) };
}

/** An array or a run of labels. `goes-on` is one after which the sentence does. */
function parseInline(value: string): Pick<OptionsValue, 'options' | 'runtimeOptions'> | 'goes-on' | undefined {
  const bare = unwrap(value, /`/);
  const array = bare.startsWith('[') ? parseGroup(bare) : undefined;
  if (array?.text === bare) {
    const choices = parseChoices(array, true);
    return array.entries.length > 1 ? choices : { options: [], runtimeOptions: [value] };
  }
  const run = parseLabelRun(value);
  if (!run) return undefined;
  if (run.isIncomplete || !areFixed(run.options)) return { options: [], runtimeOptions: [value] };
  return /^[.。]?$/.test(run.rest) ? { options: run.options } : 'goes-on';
}

/** The list under a key. In YAML, a comment between two options parts it in two. */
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
