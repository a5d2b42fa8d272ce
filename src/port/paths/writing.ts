// Whether a file is what a prompt or a script makes, by the text that stands before its path on the line.

import { anyPattern } from '../../core/pattern.js';

/** The start of the path itself, such as `"$ROOT/`. */
const PATH_START = /[^\s>]*$/;
/** At the start of a sentence, a list item or a clause, where a bare verb is an order. */
const ORDER = /(?:^[\s>*+#-]*(?:\d+[.)] )?|[.:,;]\** |\b(?:and|then|must|should|will) )\**/;
const VERB = /(?:create|write|save|store|generate|scaffold|put|place|copy|move|install|add|append|output)\b[*:]*/;
/** "… the agent to the". */
const OBJECT_AND_PREPOSITION = /(?:(?![.;] ).){0,80} (?:to|in|into|at|under|as)(?: the(?: project's)?)?/;
/** "… a new file". */
const ARTICLE = / (?:an?|the)(?: new)?(?: file| folder| directory)?/;
const DESTINATION = `(?:${OBJECT_AND_PREPOSITION.source}|${ARTICLE.source})?:? `;
const PROSE = new RegExp(`${ORDER.source}${VERB.source}${DESTINATION}$`, 'i');
const MAKES = /\b(?:mkdir|touch|tee)(?: -\w+)* /;
const COPIES = /\b(?:cp|mv|install|ln)(?: -\w+)*(?: [^\s|;&-][^\s|;&]*){1,4} /;
const REDIRECT = /[^\s>=-] >>? ?/;
const OUTPUT_FLAG = / (?:-o|--out(?:put)?)[ =]/;
const COMMAND = new RegExp(`${anyPattern([MAKES, COPIES, REDIRECT, OUTPUT_FLAG]).source}$`);
const CALL = /\b(?:writeFile|appendFile|mkdir|makedirs)(?:Sync)?\((?:(?:[\w.]+\()(?:[^()]|\(\))*|[^,()]*)$/;

/** "Write the agent to", and not "agents are written to". */
export function ordersWriting(before: string): boolean {
  return PROSE.test(before.replace(PATH_START, ''));
}

export function commandWrites(before: string): boolean {
  return COMMAND.test(before.replace(PATH_START, '')) || CALL.test(before);
}
