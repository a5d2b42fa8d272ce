import { unwrap } from '../../text/enclosed.js';
import { dedent, isTableRow, type Line, previousFilled } from '../document.js';
import { toChoices, wordCount, wouldRenumber } from '../grammar/choices.js';
import { keyOf } from '../grammar/keys.js';
import { type Candidate, makeOption } from '../grammar/option.js';
import { isQuestion, questionAbove, withQuestion } from '../grammar/question-above.js';
import { announcesOptions, announcesOtherList, endsWithCall } from '../lead.js';
import type { Reader } from '../site.js';

const NAMES_OPTIONS = /^(?:option|choice|label|選択肢|选项|選項|옵션|선택지?)s?$/i;
/** A row for each question, reply or case. */
const NAMES_OTHER_ROWS =
  /^(?:questions?|prompt|header|options|choices|responses?|reply|answer|if|when|condition|situation|step|field|質問|问题|질문)$/i;

/** A table with a row for each option. Its other columns are kept, since later steps use them. */
export const readTable: Reader = (document, first, lead) => {
  const rule = document.lines[first.index + 1];
  if (!lead || !isTableRow(first) || !rule || !/^[|: -]+$/.test(rule.content)) return undefined;
  let last: Line = rule;
  while (isTableRow(document.lines[last.index + 1])) last = document.lines[last.index + 1] as Line;
  const heads = cellsOf(first).map((cell) => unwrap(cell));
  const rows = document.lines.slice(rule.index + 1, last.index + 1).map(cellsOf);
  const isCounted = rows.every(([cell = '']) => /^\**[A-Z\d][.)]?\**$/.test(cell)) && heads.length > 1;
  const labelAt = isCounted ? 1 : 0;
  const candidates = rows.map((row) => readRow(heads, row, labelAt));
  if (candidates.length < 2 || wouldRenumber(candidates)) return undefined;
  if (
    candidates.some(({ label }) => !label || wordCount(label) > 10) ||
    rows.flat().filter(isQuestion).length * 2 >= rows.length
  )
    return undefined;

  const above = previousFilled(document, first);
  const asked = questionAbove(document, first, lead);
  const isNamed = heads.slice(0, labelAt + 1).some((head) => NAMES_OPTIONS.test(head));
  const isIntroduced =
    asked?.text || announcesOptions(above?.body ?? '') || (endsWithCall(lead) && !announcesOtherList(lead));
  const isOwn = lead.isDirect || (isNamed && (lead.isSeries || lead.from === lead.line.index));
  if (
    !isOwn ||
    heads.some((head, at) => NAMES_OTHER_ROWS.test(head) && !(isNamed && at > labelAt && /^when$/i.test(head))) ||
    !(isNamed || isIntroduced)
  )
    return undefined;

  const header = heads
    .slice(0, labelAt + 1)
    .filter((head) => /\p{L}/u.test(head) && !/^(?:options?|label)$/i.test(head))
    .join(', ');
  const choices = toChoices(candidates, () => dedent(document, first.index, last.index + 1, first));
  const question = { ...(header && { header }), multiple: false, ...choices };
  return withQuestion({ dialect: 'table', first, last, questions: [question] }, asked);
};

export function cellsOf({ content }: Line): string[] {
  return content
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}

function readRow(heads: readonly string[], row: readonly string[], labelAt: number): Candidate {
  const columns = row.slice(labelAt + 1).flatMap((cell, at) => {
    const head = heads[labelAt + 1 + at];
    if (cell === '') return [];
    return head && keyOf(head) !== 'description' ? `${head}: ${cell}` : cell;
  });
  const option = makeOption(unwrap(row[labelAt] ?? ''), columns.join('; '));
  const sign = labelAt > 0 ? (/\w/.exec(row[0] ?? '')?.[0] ?? '') : '';
  return {
    ...option,
    label: unwrap(option.label),
    ...(/\d/.test(sign) ? { rank: Number(sign) } : sign && { letter: sign }),
  };
}
