import { diagnose } from '../../core/diagnostics/index.js';
import { anyPattern } from '../../core/pattern.js';
import { namesTool } from '../../questions/name.js';
import { findMarked } from '../../questions/own-blocks.js';
import { targetById } from '../../targets/index.js';
import { firstAsking, mentionPlace, type Rule } from '../rule.js';

const OTHER_TOOL_NAME = /\bask_user\b|request_user_input/;
const A_QUESTION_TOOL = anyPattern(
  [/(?:question|ask(?:ing)?|prompt(?:ing)?|input|interactive|picker)[- ]tool/, OTHER_TOOL_NAME],
  'i',
);
const IS_NOT_THERE = [
  /un(?:available|supported)|\bno such tool|\blacks?\b/,
  /(?:not|n['’]t) (?:be )?(?:available|supported|offered|present|exist|have|support|provide|expose)/,
  /使えない|利用できない|使用できない|不可用|不支持|사용할 수 없|지원하지 않/,
];
const MAY_BE_THERE = [
  /\b(?:if|when|where|whenever) (?:it(?: is|['’]s) )?(?:available|supported|offered)/,
  /\b(?:tool|it|AskUserQuestion\W{0,3}) is (?:missing|absent|available)/,
];
const ELSEWHERE = /non-Claude|(?:other|another) (?:runtime|platform|agent|harness|host|environment)/;
const SUBSTITUTE = /fall(?:s|ing)?[- ]?back|\bequivalent\b/;
const TOOL_IS_MISSING = anyPattern([...IS_NOT_THERE, ...MAY_BE_THERE, ELSEWHERE, SUBSTITUTE], 'i');
const AS_TEXT = /numbered (?:list|menu|options)|text mode/;
const OR_IN_CHAT = /\b(?:or|otherwise|else),? (?:\w+ ){0,3}(?:plain[- ]text|chat|direct prompt)/;
const OTHER_WAY_TO_ASK = anyPattern([AS_TEXT, OR_IN_CHAT, OTHER_TOOL_NAME], 'i');
/** These are written for people, and no runtime follows them. */
const NOT_A_PROMPT = /(?:^|\/)(?:readme|changelog|contributing)[^/]*$/i;
/** How many lines away from a mention of the tool its fallback may stand. */
const REACH = 3;

export const missingFallback: Rule = (file) => {
  if (NOT_A_PROMPT.test(file.path) || !file.targets.some((id) => targetById(id).asking.keepsQuestions)) return [];
  const mention = firstAsking(file);
  if (!mention || findMarked(file.text, 'preamble') || hasOwnFallback(file.text)) return [];
  return [diagnose('missing-fallback', mentionPlace(file, mention), undefined)];
};

function hasOwnFallback(text: string): boolean {
  const lines = text.split('\n');
  const speaksOfTool = lines.map((line) => namesTool(line) || A_QUESTION_TOOL.test(line));
  return lines.some(
    (line, index) =>
      speaksOfTool.slice(Math.max(0, index - REACH), index + REACH + 1).includes(true) &&
      (TOOL_IS_MISSING.test(line) || OTHER_WAY_TO_ASK.test(line)),
  );
}
