// A list or a table with no keys.
import type { List, Table } from 'mdast';
import { nodeRange, nodeText } from '../../markdown/nodes.js';
import type { DraftQuestion, MentionScope, ParsedQuestions } from '../model.js';
import { announcesOptions, isDirectlyUnderMention, isUnderMention, questionAbove } from '../scope.js';
import { unwrap } from '../syntax/enclosed.js';
import { OPTION_WORD, toKey } from '../syntax/keys.js';
import { createOption, type ParsedOption, parseOption, splitEnumerator } from '../syntax/option.js';
import { areFixed, checkNumbers, itemText, parseItems } from './items.js';
import { PROGRAM_FLAG } from './keys.js';

const OPTION_COLUMN = new RegExp(`^(?:${OPTION_WORD}|options)$`, 'i');
const NUMBER_COLUMN = /^(?:#|no\.?|)$/i;
const ENDS_AS_QUESTION = /[?？]["”*]*$/;

export function listQuestion(
  list: List,
  scope: MentionScope,
  source: string,
  isMarked: boolean,
): ParsedQuestions | undefined {
  const isNamed = list.children.every((item) => splitEnumerator(itemText(item, source))?.isNamed);
  const isAnnounced = announcesOptions(scope) || (isNamed && isFirstUnderMention(scope));
  const mayBeQuoted = isDirectlyUnderMention(scope) || questionAbove(scope) !== undefined;
  const options = isMarked || isAnnounced || mayBeQuoted ? parseItems(list.children, source) : undefined;
  if (!options || !(isMarked || areOptions(options))) return undefined;
  const isQuoted = options.every(({ delimiter }) => delimiter === 'quotes');
  if (!isMarked && !isAnnounced && !isQuoted) return undefined;
  const evidence = isAnnounced ? 'announced' : 'quoted-labels';
  return {
    ...nodeRange(list),
    dialect: options[0]?.letter ? 'lettered' : 'plain-list',
    rule: isMarked ? 'mark' : evidence,
    questions: [{ options, notes: [] }],
    problem: checkNumbers(list, options, source),
  };
}

export function tableQuestion(
  table: Table,
  scope: MentionScope,
  source: string,
  isMarked: boolean,
): ParsedQuestions | undefined {
  const cells = table.children.map((row) => row.children.map((cell) => cellText(nodeText(cell, source))));
  const isNumbered =
    NUMBER_COLUMN.test(cells[0]?.[0] ?? '') && cells.slice(1).every((row, at) => row[0] === `${at + 1}`);
  const [[first = '', ...columns] = [], ...rows] = isNumbered ? cells.map((row) => row.slice(1)) : cells;
  const isHeaded = OPTION_COLUMN.test(unwrap(first));
  const isAnnounced = announcesOptions(scope) || (isHeaded && isFirstUnderMention(scope));
  // Such a table has a row for each question.
  const listsQuestions = [first, ...columns].some((name) => toKey(unwrap(name)) === 'question');
  const options = rows.map((row) => rowOption(row, columns));
  if (!isMarked && (!isAnnounced || listsQuestions || !areOptions(options))) return undefined;
  const header = isHeaded || toKey(unwrap(first)) === 'label' ? undefined : unwrap(first) || undefined;
  const question: DraftQuestion = { header, options, notes: [] };
  return { ...nodeRange(table), dialect: 'table', rule: isMarked ? 'mark' : 'announced', questions: [question] };
}

/** After another list, "Option 1:" tells what to do with the answer. */
function isFirstUnderMention(scope: MentionScope): boolean {
  return isUnderMention(scope) && !scope.above.some(({ node }) => ['list', 'table', 'code'].includes(node.type));
}

function areOptions(options: readonly ParsedOption[]): boolean {
  return areFixed(options) && !options.some(({ label }) => ENDS_AS_QUESTION.test(label) || PROGRAM_FLAG.test(label));
}

function cellText(written: string): string {
  return written
    .replace(/^\||(?<!\\)\|$/g, '')
    .trim()
    .replaceAll('\\|', '|');
}

/** The other cells describe the option, each after its column's name. */
function rowOption([first = '', ...cells]: readonly string[], columns: readonly string[]): ParsedOption {
  const option = /^["“*`]/.test(first) ? parseOption(first) : createOption(first);
  const described = cells.flatMap((cell, at) => {
    if (cell === '') return [];
    const name = unwrap(columns[at] ?? '');
    return name === '' || toKey(name) === 'description' ? cell : `${name}: ${cell}`;
  });
  return { ...option, description: [option.description ?? [], described].flat().join('; ') || undefined };
}
