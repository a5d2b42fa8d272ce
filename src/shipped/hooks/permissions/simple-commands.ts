// What a line of shell plainly runs. Unlike the `if` of a hook, a deny rule takes no guess for a match.
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { WRAPPERS } from './command.js';

export interface SimpleCommand {
  /** Without quotes, and with the variables that the line itself sets filled in. Empty for a redirection. */
  words: string[];
  redirect?: { operator: string; target: string };
  /** It is inside `$(…)`. */
  isNested: boolean;
}

const VARIABLE = /\$(?:\{(\w+)\}|(\w+))/g;
/** An option, an assignment, or a number such as a time limit. */
const WRAPPER_ARGUMENT = /^(?:-|\w+=|[\d.]+[smhd]?$)/;
const MAY_TAKE_VALUE = /^-[a-zA-Z]$/;

/** In order. A command behind a wrapper such as `sudo` is listed with and without it. */
export function simpleCommands(line: string, home: string): SimpleCommand[] {
  const variables = new Map([['HOME', home]]);
  const found: SimpleCommand[] = [];
  const expand = ({ text, value }: { text: string; value: string }): string =>
    text.startsWith("'") ? value : value.replace(VARIABLE, (whole, a, b) => variables.get(a ?? b) ?? whole);
  const wordsOf = ({ name, args }: Command): string[] =>
    name ? [name, ...args].map((word) => (word.type === 'Word' ? expand(word) : word.text)) : [];

  function visit(node: SyntaxNode, isNested: boolean): void {
    if (node.type === 'Command') found.push(...unwrapped(wordsOf(node)).map((words) => ({ words, isNested })));
    if (node.type === 'Assignment' && node.value.type === 'Word') variables.set(node.name, expand(node.value));
    if (node.type === 'Redirect' && node.target) {
      found.push({ words: [], redirect: { operator: node.operator, target: expand(node.target) }, isNested });
    }
    forEachChild(node, (child) => {
      visit(child, isNested || node.type === 'Word');
    });
  }

  visit(parse(line), false);
  return found;
}

export function programName(word: string): string {
  return word.slice(word.lastIndexOf('/') + 1);
}

function unwrapped(words: string[]): string[][] {
  const starts = new Set(words.length > 0 ? [0] : []);
  // The set grows as wrappers are met, and the loop reaches those commands too.
  for (const start of starts) {
    for (const inner of wrappedStarts(words, start)) starts.add(inner);
  }
  return [...starts].map((start) => words.slice(start));
}

/** If the word at `start` is a wrapper, where the command that it runs may start. */
function wrappedStarts(words: readonly string[], start: number): number[] {
  const name = programName(words[start] ?? '');
  const onlyLooksUp = name === 'command' && /^-[vV]$/.test(words[start + 1] ?? '');
  if (!WRAPPERS.has(name) || onlyLooksUp) return [];
  const found = [];
  for (let at = start + 1; at < words.length; at++) {
    if (WRAPPER_ARGUMENT.test(words[at] ?? '')) continue;
    found.push(at);
    // In `sudo -u me rm`, either word may be the command.
    if (!MAY_TAKE_VALUE.test(words[at - 1] ?? '')) break;
  }
  return found;
}
