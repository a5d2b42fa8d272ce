import type { Question } from '../questions/model.js';
import { MULTI_SELECT } from './menu.js';

const FLAG = /[`*]*multi[-_]?select[`*]*\s*[:=]\s*[`*]*true\b`?|(?<=[(,] ?)multi[-_]?select(?=[,)])/i;
const ENDING = /(?:,? with(?: options)?)?([*_]*)(?:,? with(?: options)?)?[:：]([*_]*)$/;
const PAYLOAD_WORD = /\b(?:JSON|YAML)(?![\w.-])|(?<=\b(?:these|following|exact) )param(?:eter)?s\b/;

/** A lead line of our own. */
export function ownLead(question: Question, opening = 'Ask the user'): string {
  return `${opening}${qualifiers(question)}:`;
}

/** The author's reworded sentence as the lead line, with the header and the multi-select note added to it. */
export function adoptedLead(sentence: string, question: Question): string {
  let lead = sentence.replace(PAYLOAD_WORD, (word, at: number) => questionWord(word, sentence.slice(at + word.length)));
  if (question.multiple)
    lead = lead
      .replace(new RegExp(` (?:with (?:${FLAG.source})|\\((?:${FLAG.source})\\))`, 'i'), '')
      .replace(FLAG, MULTI_SELECT);
  const added = qualifiers({ ...question, multiple: question.multiple && !lead.includes(MULTI_SELECT) });
  const colon = lead.includes('：', lead.length - 3) ? '：' : ':';
  return lead.replace(ENDING, (_ending, closed: string, open: string) => `${closed}${added}${colon}${open}`);
}

/** Ends a sentence that was cut where its question began. */
export function withColon(sentence: string): string {
  const cut = sentence
    .trimEnd()
    .replace(/(?:[ ,(（—–→-]+| (?:question|prompt)[:=])$/, '')
    .replace(/\.$/, '');
  return /[:：][*_]*$/.test(cut) ? cut : `${cut}:`;
}

export function endsWithColon(sentence: string): boolean {
  return /[:：][*_]*$/.test(sentence.slice(-4));
}

/** Whether a sentence ends with nothing more than "ask the user", so that it can lead to one question of several. */
export function endsWithAsk(sentence: string): boolean {
  return /\bask the user[*_]*(?: with)?[:.]?[*_]*$/i.test(sentence.slice(-30));
}

function qualifiers({ header, multiple }: Question): string {
  return (header ? ` (${header.replace(/\s+/g, ' ')})` : '') + (multiple ? `, ${MULTI_SELECT}` : '');
}

/** "With this JSON:" would point at something that is no longer there. */
function questionWord(word: string, rest: string): string {
  if (/^ ?\p{sc=Hangul}/u.test(rest)) return '질문';
  if (/^ ?\p{sc=Hiragana}/u.test(rest)) return '質問';
  if (/^ ?\p{sc=Han}/u.test(rest)) return '问题';
  return word.startsWith('param') ? 'options' : 'question';
}
