import { previousFilled } from '../document.js';
import { readGroupAt } from '../grammar/code-window.js';
import { readPayload } from '../grammar/payload.js';
import { namesTool } from '../name.js';
import { type Reader, unreadable } from '../site.js';

const OPENING = /^(?:(["']?questions["']?\s*[:=]\s*)|(\S{15,40}?:? ))?(?=\{\s*(?:$|["'“]?\w+["'”]?\s*:)|\[\s*(?:$|\{))/;
const HAS_KEYS = [/\b(?:question|header)["'”]?\s*[:=]/, /\b(?:options|choices)["'”]?\s*[:=]/];

/** The call's argument alone: an object, an array or `questions: […]`, valid JSON or not. */
export const readJson: Reader = (document, line, lead) => {
  const [opening, key, name] = (!line.marker && OPENING.exec(line.body)) || [];
  if (opening === undefined || (name && !namesTool(name))) return undefined;
  // Brackets that go on from the line above are a part of some other value.
  const above = previousFilled(document, line);
  if (above && !above.edge && above.fence === line.fence && /[[{(,=]$|^["'].*:$/.test(above.content) && line.fence)
    return undefined;

  const { group, last, tail } = readGroupAt(document, line, line.bodyStart + opening.length);
  if (!group) {
    const text = document.text.slice(line.start, last.end);
    return HAS_KEYS.every((pattern) => pattern.test(text)) ? unreadable('json', line, last, 'unclosed') : undefined;
  }
  const { questions, isPartial } = readPayload(group);
  const offers = questions.some(
    (question) =>
      (question.options.length > 0 || question.runtimeOptions) && (lead || question.text || question.header),
  );
  const isCalled = lead?.isDirect || key !== undefined || /^\{\s*["']?questions\b/.test(group.text);
  if (questions.length === 0 || !(offers || isCalled)) return undefined;
  if (isPartial || !/^[,;]?$/.test(tail)) return unreadable('json', line, last, 'unknown-shape');
  return { dialect: 'json', first: line, last, questions };
};
