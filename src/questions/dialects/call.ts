import { type Document, inCodeFence, type Line } from '../document.js';
import { readGroupAt } from '../grammar/code-window.js';
import { keyOf, readField } from '../grammar/keys.js';
import type { Group } from '../grammar/literal.js';
import { readPayload } from '../grammar/payload.js';
import { findNames, namesTool } from '../name.js';
import { type Reader, unreadable } from '../site.js';

/** `AskUserQuestion({…})` and `AskUserQuestion(question="…")`, as a statement, inside code or inside a sentence. */
export const readCall: Reader = (document, line) => {
  const name = line.body.includes('(')
    ? findNames(line.body).find(({ 0: word, index }) =>
        /^(?:\(| \([[{])/.test(line.body.slice(index + word.length, index + word.length + 3)),
      )
    : undefined;
  if (!name || /^(?:\/\/|#(?!#))/.test(line.body) || holdsYaml(document, line)) return undefined;
  const before = line.body.slice(0, name.index);
  const { group, last, tail } = readGroupAt(document, line, document.text.indexOf('(', line.bodyStart + name.index));
  const dialect = group?.entries[0]?.key ? 'kwargs-call' : 'js-call';
  const isStatement = /^(?:await )?$/.test(before) && /^;?$/.test(tail);
  const isInCode = line.fence !== undefined && (!isStatement || isNestedInCode(document, line));
  if (!group) {
    const text = document.text.slice(line.start, last.end);
    return /\b(?:options|questions?)["']?\s*[:=]/.test(text) ? unreadable(dialect, line, last, 'unclosed') : undefined;
  }

  const { questions, isPartial } = readPayload(group);
  const hasMenu = questions.some(({ options }) => options.length > 0);
  const site = { dialect, first: line, last, questions } as const;
  if (!hasMenu && (isInCode || isPartial || questions.length === 0 || (inCodeFence(line) && takesVariables(group))))
    return undefined;
  if (isInCode || isPartial || commentsOnCall(group)) return { ...site, dialect: 'call-in-code', stays: true };
  if (isStatement) return site;

  const opening = /`?$/.exec(before)?.index ?? name.index;
  const endsSentence = /^`?[.;]?$/.test(tail) && !line.content.startsWith('|');
  return {
    ...site,
    ...(last === line && { dialect: 'one-line' }),
    start: line.bodyStart + opening,
    stays: !endsSentence,
  };
};

/** Parentheses around YAML are the fields reader's. */
function holdsYaml({ lines }: Document, line: Line): boolean {
  if (!/\(\{?$/.test(line.body)) return false;
  for (let next = lines[line.index + 1]; next && next.indent > line.indent; next = lines[next.index + 1]) {
    if (
      /^(?:[|>][+-]?)?$/.test(readField(next.body)?.value ?? 'none') &&
      !/^[[{"'`]/.test(lines[next.index + 1]?.content ?? '')
    )
      return true;
  }
  return false;
}

/** A call in the body of a condition or a loop cannot be taken out of it. */
function isNestedInCode(document: Document, line: Line): boolean {
  for (
    let above = document.lines[line.index - 1];
    above && !above.edge && line.index - above.index < 200;
    above = document.lines[above.index - 1]
  ) {
    if (above.content && above.indent < line.indent) return inCodeFence(line) || /[{(]$/.test(above.content);
  }
  return false;
}

/** A comment that speaks of the call tells how to assemble it, and needs the call to be there. */
function commentsOnCall({ entries }: Group): boolean {
  return entries.some(({ value }) =>
    value.kind === 'group' ? commentsOnCall(value) : value.kind === 'comment' && namesTool(value.text),
  );
}

function takesVariables({ entries }: Group): boolean {
  return entries.some(({ key, value }) => {
    if (value.kind === 'group') return takesVariables(value);
    return (
      value.kind === 'expression' &&
      keyOf(key) !== 'multiple' &&
      /^(?:\.{3})?[A-Za-z_$][\w$]*(?:$|[.([])/.test(value.text) &&
      !/^(?:null|None)$/.test(value.text)
    );
  });
}
