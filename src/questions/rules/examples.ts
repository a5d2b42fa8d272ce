// Questions that only show how the tool is called, or how it must not be.

import { pattern } from '../../core/pattern.js';
import { TOOL_NAME } from '../../core/question.js';
import { findCall, namesTool } from '../name.js';
import { anyOf, word } from '../wording/index.js';
import { clip } from './clip.js';
import { endsWithColon } from './cues.js';
import type { Heading } from './history.js';
import { type AroundName, isQuestionTitle } from './leads.js';
import { type Decision, decide, type Rules } from './rule.js';

/** A question and what stands above it. No text has its list marker. */
export interface Framing {
  /** The question's first line. */
  opening: string;
  /** The line above it, and the one above its fence. A heading or a comment keeps its `#`. */
  captions: readonly string[];
  /** The lines that open the list or the paragraph in which it stands. */
  openers: readonly string[];
  /** Of its fence, if it has one. */
  language: string | undefined;
  /** Those that it stands under, outermost first. */
  headings: readonly Heading[];
  /** The mention that leads to it. `text` is the mention's line. */
  lead: (AroundName & { text: string; isUnanswered: boolean }) | undefined;
}

interface Labels extends Pick<Framing, 'openers' | 'language'> {
  opening: string;
  captions: string[];
  /** The captions and the opening. */
  beside: string[];
  /** The captions and the headings that bear on the question, but for those that name a step. */
  above: string[];
  /** The titles that it stands under, outermost first. */
  titles: string[];
}

const CROSSED_OUT = /[❌✗] *(?:$|[`*]*(?:use|ask)|#)/;
const CALLED_GOOD_OR_BAD = pattern`${anyOf('judgement')}(?: (?:[\w-]+ )?${anyOf('judged')})?[*_ ]*(?:[:：(—-]|$)`;
const JUDGEMENT = pattern`^[^a-z]{0,12}(?:${CROSSED_OUT}|${CALLED_GOOD_OR_BAD})`;
const ASK_LIKE_THIS = pattern`(?:call|use|ask)\b[^.,;]*\b${anyOf('likeThis')}`;
const FORBIDS = pattern`\b${anyOf('prohibits')}[*_]* (?:do this|${ASK_LIKE_THIS})[*_]*:\W*$`;

const ORDER_BEFORE = pattern`(?:${word('orders')}.*|${anyOf('orderBeforeName')} ?\`?)${TOOL_NAME}`;
const ORDER = pattern`${ORDER_BEFORE}|${TOOL_NAME}.{0,8}${anyOf('orderAfterName')}`;
const TEACHES = pattern`${word('teaches')}`;
const IN_GENERAL = pattern`${TEACHES}|${word('inGeneral')}`;

const BARE_EXAMPLE = pattern`^[*_]*${anyOf('bareExample')}[*_]*[:：][*_]*$`;
const EXAMPLE_NEAR_END = pattern`${word('example')}.{0,112}$`;
const REFERENCE = pattern`${word('reference')}|^(?:#|//).*\bparameters\b`;
const WORKED_EXAMPLE = pattern`^[\W\d]{0,8}${anyOf('workedExample')}(?:[\s\d]*[:：]|[\s\d]*$)`;
const RECORDED_RUN = pattern`^${word('recordedRun')}`;
const OPENS_SAMPLE = pattern`^[*_]*${word('opensSample')}.{0,60}[:：][*_]*$`;
const CATALOGUE = pattern`${word('catalogue')}`;
const DIGEST = pattern`^${anyOf('digest')}$`;
const WHENEVER = pattern`^\W*${word('whenever')}`;
const IS_UNAVAILABLE = pattern` is ${word('unavailable')}`;
const WITHOUT_THE_TOOL = pattern`\b(?:if|when) \W{0,2}${TOOL_NAME}\W{0,2}(?: tool)?${IS_UNAVAILABLE}`;
const THE_TOOL = pattern`${word('theTool')}|${word('questionTool')}`;
const STEP_HEADING = pattern`^#+ (?:${anyOf('stepTitle')}|\d)`;

const TO_TICK = /^\[[ x]\] .*AskUserQuestion/;
const CLAUSE_BREAK = /AskUserQuestion|question tool|\. /;
const INTRODUCES = /:\W*$/;
const SHAPE_OR_FILE = /\blike (?:this|so)|\bformat|\w\.(?:json|ya?ml)\b/;
const WRITES = pattern`\b(?:${anyOf('writes')}|never|do not)\b(?: this\b|.*${SHAPE_OR_FILE})`;
const NOT = /\b(?:never|not)\b/i;
const ASKS = pattern`\b${anyOf('asks')}`;

const SAMPLE = '```\nAskUserQuestion({ question: "Tent?", options: ["Dome", "Ridge"] })\n```';

export const EXAMPLE_RULES: Rules<Labels, boolean> = [
  {
    name: 'judged',
    when: ({ beside }) => beside.some((text) => JUDGEMENT.test(text)),
    verdict: true,
    example: `**Bad question:**\n${SAMPLE}`,
  },
  {
    name: 'forbidden',
    when: ({ captions }) => captions.some((caption) => FORBIDS.test(caption)),
    verdict: true,
    example: `Never ask like this:\n${SAMPLE}`,
  },
  {
    name: 'written-somewhere',
    when: ({ captions }) => captions.some(introducesData),
    verdict: true,
    example: `Append this to the log:\n${SAMPLE}`,
  },
  {
    name: 'authors-fallback',
    when: ({ captions }) =>
      captions.some(
        (caption) => endsWithColon(caption) && IS_UNAVAILABLE.test(caption) && WITHOUT_THE_TOOL.test(caption),
      ),
    verdict: true,
    example: 'If AskUserQuestion is unavailable, print:\n```\nWhich tent?\n1. Dome (recommended)\n2. Ridge\n```',
  },
  {
    // The order inside such a fence is for the file that the reader will write.
    name: 'markdown-to-copy',
    when: ({ language, titles }) => language === 'markdown' && titles.some((title) => CATALOGUE.test(title)),
    verdict: true,
    example: '## Pattern: a pick\n\n```markdown\nUse AskUserQuestion: "Tent?"\n- Dome\n- Ridge\n```',
  },
  {
    name: 'ordered',
    when: ({ beside }) => beside.some((text) => ORDER.test(text) && !TEACHES.test(text)),
    verdict: false,
    example: `## Examples\n\nNow call AskUserQuestion:\n${SAMPLE}`,
  },
  {
    name: 'checklist-statement',
    when: ({ opening }) => TO_TICK.test(opening),
    verdict: true,
    example: '- [ ] AskUserQuestion offers two options (book / cancel)',
  },
  {
    name: 'titled-question',
    when: ({ captions }) => captions.some(isQuestionTitle),
    verdict: false,
    example: `**Question 2: an example trip**\n${SAMPLE}`,
  },
  {
    name: 'called-example',
    when: ({ above }) => above.some((text) => EXAMPLE_NEAR_END.test(text)),
    verdict: true,
    example: `A call looks like this:\n${SAMPLE}`,
  },
  {
    name: 'among-samples',
    when: ({ openers }) => openers.some((text) => OPENS_SAMPLE.test(text)),
    verdict: true,
    example: 'Expected behaviour:\n1. The map is shown\n2. AskUserQuestion offers: "Dome" / "Ridge"',
  },
  {
    name: 'in-digest',
    when: ({ titles, opening }) => DIGEST.test(titles.at(-1) ?? '') && namesTool(opening) && !findCall(opening),
    verdict: true,
    example: '## Quick reference\n\nBookings go through AskUserQuestion (approve / reject).',
  },
  {
    name: 'under-judgement',
    when: ({ above }) => above.some((text) => JUDGEMENT.test(text)),
    verdict: true,
    example: `## Anti-patterns\n\nToo terse.\n${SAMPLE}`,
  },
  {
    name: 'reference',
    when: ({ above }) => above.some((text) => (speaksOfTool(text) || text.startsWith('// ')) && REFERENCE.test(text)),
    verdict: true,
    example: `The tool accepts one object:\n${SAMPLE}`,
  },
  {
    name: 'in-worked-example',
    when: ({ titles }) => titles.some((title, at) => (at > 0 ? WORKED_EXAMPLE : RECORDED_RUN).test(title)),
    verdict: true,
    example: `# Camp\n\n## Example 2: a wet day\n\n### The tent\n\n${SAMPLE}`,
  },
  {
    name: 'general-advice',
    when: ({ titles, captions }) => captions.some((text) => WHENEVER.test(text)) && isAboutTool(titles.at(-1) ?? ''),
    verdict: true,
    example: `## Prefer AskUserQuestion\n\nWhenever there are few ways on:\n${SAMPLE}`,
  },
  { name: 'meant-to-be-asked', verdict: false, example: `## Step 2: an example trip\n\n${SAMPLE}` },
];

export function judgeExample({
  opening,
  captions: written,
  openers,
  language,
  headings,
  lead,
}: Framing): Decision<boolean> {
  // After an order to ask, "Example:" alone shows what to ask. It stays above the menu, and still says so.
  const isOrdered = lead && ORDER.test(clip(lead.text)) && !IN_GENERAL.test(clip(lead.before) + clip(lead.after));
  const captions = written.map(clip).filter((caption) => !(isOrdered && BARE_EXAMPLE.test(caption)));
  const titles = headings
    .map(({ title }) => `# ${clip(title)}`)
    .filter((title, at) => at === headings.length - 1 || speaksOfTool(title));
  return decide(EXAMPLE_RULES, {
    opening: clip(opening),
    captions,
    openers: isOrdered && lead.isUnanswered ? [] : openers.map(clip),
    language,
    titles: headings.map(({ title }) => clip(title)),
    beside: [clip(opening), ...captions],
    above: [...captions, ...titles].filter((text) => !STEP_HEADING.test(text)),
  });
}

/** Whether a caption ends by telling the agent to write the block somewhere, or never to ask like it. */
function introducesData(caption: string): boolean {
  const clause = caption.split(CLAUSE_BREAK).at(-1) ?? '';
  return WRITES.test(clause) && INTRODUCES.test(clause) && (NOT.test(clause) || !ASKS.test(clause));
}

function isAboutTool(title: string): boolean {
  return speaksOfTool(title) || REFERENCE.test(title);
}

/** By its name, or by the words that an earlier run put in the name's place. */
function speaksOfTool(text: string): boolean {
  return namesTool(text) || THE_TOOL.test(text);
}
