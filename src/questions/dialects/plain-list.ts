import { type Document, isBeside, type Line, nextFilled, previousFilled } from '../document.js';
import { isMadeAtRunTime, isStockAnswer, toChoices, wordCount, wouldRenumber } from '../grammar/choices.js';
import { readInlineOptions } from '../grammar/inline-options.js';
import { readField } from '../grammar/keys.js';
import { type List, readList, startsItem } from '../grammar/list.js';
import { listChoices, readCandidates } from '../grammar/list-options.js';
import type { Candidate } from '../grammar/option.js';
import { type Asked, isQuestion, questionAbove, withQuestion } from '../grammar/question-above.js';
import { announcesOptions, announcesOtherList, endsWithCall, type Lead } from '../lead.js';
import { namesTool } from '../name.js';
import { type Reader, unreadable } from '../site.js';

/**
 * A list with no keys: bulleted, numbered or lettered, in the text or at the end of a fenced message. Lists of
 * steps, rules and separate questions have the same shape, so a list needs evidence that it offers a choice.
 */
export const readPlainList: Reader = (document, first, lead) => {
  if (!lead || !startsItem(first) || first.index <= lead.line.index || readField(first.body)?.key === 'question')
    return undefined;
  const above = previousFilled(document, first);
  if (!above || continuesList(document, first)) return undefined;
  const asked = questionAbove(document, first, lead);
  const isInvited = above.index >= lead.from && announcesOptions(above.body);
  if (!lead.isDirect && !isInvited && !asked && !/^\W*(?:A\b|Option)/.test(first.body)) return undefined;

  const list = readList(document, first, (line) => !endsOptions(line));
  const inline = list.items.length === 1 && asked ? readInlineOptions(first.body) : undefined;
  const isInline = inline && inline.style !== 'commas' && inline.length === first.body.length && list.last === first;
  const candidates = isInline ? inline.candidates : readCandidates(list);
  const verdict = judge({ document, list, candidates, lead, asked, isInvited, above });
  if (verdict === 'other') return undefined;

  const dialect = first.fence !== lead.line.fence ? 'fenced-text' : candidates[0]?.letter ? 'lettered' : 'plain-list';
  if (verdict === 'doubtful') return unreadable(dialect, first, list.last, 'may-be-options');
  if (wouldRenumber(candidates)) return unreadable(dialect, first, list.last, 'numbering');
  const choices = isInline ? toChoices(candidates, () => [first.body]) : listChoices(document, list, candidates);
  return withQuestion({ dialect, first, last: list.last, questions: [{ multiple: false, ...choices }] }, asked);
};

/** A sibling that says what to do with the answer, or that asks the next question. */
function endsOptions({ body }: Line): boolean {
  return (
    /^[*_]*(?:if|when|on)\b.{0,80}[:,→]/i.test(body) ||
    readField(body)?.key === 'multiple' ||
    /^[^"“*`]{0,40}\buse [`*]*AskUser/i.test(body)
  );
}

function continuesList(document: Document, line: Line): boolean {
  let above = previousFilled(document, line);
  for (let steps = 0; above && above.indent > line.indent && steps < 50; steps++)
    above = previousFilled(document, above);
  if (!isBeside(line, above) || above.indent !== line.indent || !startsItem(above)) return false;
  return (
    /\d/.test(above.marker) === /\d/.test(line.marker) &&
    Boolean(above.marker) === Boolean(line.marker) &&
    readField(above.body)?.key !== 'question'
  );
}

interface Evidence {
  document: Document;
  list: List;
  candidates: Candidate[];
  lead: Lead;
  asked: Asked | undefined;
  /** The line above speaks of options or a choice. */
  isInvited: boolean;
  above: Line;
}

function judge(evidence: Evidence): 'options' | 'doubtful' | 'other' {
  const { list, candidates, lead, asked, isInvited, above } = evidence;
  const share = (test: (candidate: Candidate) => unknown): number => candidates.filter(test).length / candidates.length;
  const asksItself = share(({ label, description = '' }) => isQuestion(label) || /[?？]/.test(description));
  const isQuoted = share(({ delimiter }) => delimiter === 'quotes') > 0.5;
  if (
    candidates.length < 2 ||
    share(({ label }) => isQuestion(label)) >= 0.5 ||
    (asksItself >= 0.5 && !asked && !isQuoted)
  )
    return 'other';
  if (
    share(({ label }) => /^(?:if|when|unless|always|never|do not|must)\b/i.test(label) && wordCount(label) > 2) >=
      0.4 &&
    !isQuoted
  )
    return 'other';
  if (list.items.some(({ text }) => namesTool(text)) && !isQuoted && !isInvited && !candidates[0]?.letter)
    return 'other';

  const isCounted = list.items.every(({ text }) =>
    /^[`"*]*(?:\[[A-Z]\]|\(?[A-Z]\)|\([a-z]\)|[A-Z]:|Option )/.test(text),
  );
  const isRecommended = share(({ recommended }) => recommended) > 0;
  const isLabelled =
    share(({ delimiter, description, label }) => delimiter || (description && wordCount(label) <= 6)) === 1;
  const isShort = share(({ label }) => wordCount(label) <= 8 && !/[.。]$/.test(label)) === 1;
  const hasAnswers = share(isStockAnswer) > 0;
  const isPlausible = isLabelled || isShort;

  if (!lead.isDirect) {
    const isAnnounced = isInvited || asked !== undefined;
    if (isCounted) return isAnnounced || isRecommended ? 'options' : 'other';
    const isOwned = lead.isSeries ? asked !== undefined : lead.from === lead.line.index;
    if (!isAnnounced || !isPlausible || share(isMadeAtRunTime) > 0) return 'other';
    if (asked && (isRecommended || hasAnswers || isQuoted || (isOwned && isLabelled))) return 'options';
    return isOwned && (isInvited || (isShort && list.items.length === 1)) ? 'options' : 'other';
  }
  if (above.fence !== lead.line.fence && above.fence) {
    // In a message, only a list that answers its closing question is the options.
    return (asked || isInvited || isCounted) && closesFence(evidence) && isPlausible ? 'options' : 'other';
  }
  if (isCounted || isRecommended) return 'options';
  if (asked) return isPlausible && !describesAsking(candidates) ? 'options' : 'other';
  const introduces = /[:：][*_ ]*$/.test(above.body.slice(-6)) || above.index > lead.paragraphEnd;
  if (isQuoted && (introduces || above.index === lead.paragraphEnd)) return 'options';
  if (!introduces || describesAsking(candidates)) return 'other';
  if (isInvited)
    return isPlausible || hasAnswers || /\b(?:options|choices)[*_]*:/.test(above.body) ? 'options' : 'doubtful';
  if (isPlausible && share(isStockAnswer) >= 0.25 && !/\bto[:：]$/.test(above.body)) return 'options';
  if (announcesOtherList(lead)) return 'other';
  if (isLabelled && isShort && (endsWithCall(lead) || /\b(?:whether|which|how|what)\b/i.test(lead.before + lead.after)))
    return 'options';
  return isPlausible && endsWithCall(lead) ? 'doubtful' : 'other';
}

/** Advice on how to ask, such as "Provide 3 choices" or "Free text input", is not what to offer. */
function describesAsking(candidates: readonly Candidate[]): boolean {
  return candidates.some(
    ({ label, delimiter }) =>
      delimiter !== 'quotes' &&
      /^(?:free[- ]?(?:text|form) |store |save (?:the )?(?:answer|response)|wait for|header|default$)|\b(?:options|choices)\b/i.test(
        label,
      ) &&
      !/^(?:show|see|view|more|other|explore)\b/i.test(label),
  );
}

function closesFence({ document, list }: Evidence): boolean {
  let line = nextFilled(document, list.last);
  for (let steps = 0; line && !line.edge && steps < 3; steps++) {
    if (startsItem(line)) return false;
    line = nextFilled(document, line);
  }
  return line?.edge === 'close';
}
