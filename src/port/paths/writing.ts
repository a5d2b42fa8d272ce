// Whether a file is what a prompt or a script makes, by the text that stands before its path on the line.

/** The start of the path itself, such as `"$ROOT/`. */
const PATH_START = /[^\s>]*$/;
/** At the start of a sentence, a list item or a clause, where a bare verb is an order. */
const ORDER = /(?:^[\s>*+#-]*(?:\d+[.)] )?|[.:,;]\** |\b(?:and|then|must|should|will) )\**/;
const VERB = /(?:create|write|save|store|generate|scaffold|put|place|copy|move|install|add|append|output)\b[*:]*/;
const DESTINATION =
  /(?:(?:(?![.;] ).){0,80} (?:to|in|into|at|under|as)(?: the(?: project's)?)?| (?:an?|the)(?: new)?(?: file| folder| directory)?)?:? /;
const PROSE = new RegExp(`${ORDER.source}${VERB.source}${DESTINATION.source}$`, 'i');
const COMMAND =
  /(?:\b(?:mkdir|touch|tee)(?: -\w+)* |\b(?:cp|mv|install|ln)(?: -\w+)*(?: [^\s|;&-][^\s|;&]*){1,4} |[^\s>=-] >>? ?| (?:-o|--out(?:put)?)[ =])$/;
const CALL = /\b(?:writeFile|appendFile|mkdir|makedirs)(?:Sync)?\((?:(?:[\w.]+\()(?:[^()]|\(\))*|[^,()]*)$/;

/** "Write the agent to", and not "agents are written to". */
export function ordersWriting(before: string): boolean {
  return PROSE.test(before.replace(PATH_START, ''));
}

export function commandWrites(before: string): boolean {
  return COMMAND.test(before.replace(PATH_START, '')) || CALL.test(before);
}
