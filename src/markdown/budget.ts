// remark's time grows with the square of a list's length and of its depth. All that it is given is charged here
// first, so that the time for a file stays linear.
import { PARSING } from '../core/limits.js';

/** Takes the cost of parsing a text from a file's budget. If that is too much, it names the limit that was passed. */
export type Charge = (text: string) => 'section' | 'file' | undefined;

export function createBudget({ length }: string): Charge {
  let left = Math.min(PARSING.leastSteps + length * PARSING.stepsPerCharacter, PARSING.mostSteps);
  return (text) => {
    if (left < 0) return 'file';
    const steps = countSteps(text);
    if (steps > PARSING.leastSteps) return 'section';
    left -= steps;
    return left < 0 ? 'file' : undefined;
  };
}

// A step is what one line of prose costs. The other costs were measured against that.
const SET_UP = 6;
const CONTAINER_MARGIN = /^[ \t]*(?:>[ \t>]*(?:[-*+] )?|[-*+] |\d+[.)] )/gm;

function countSteps(text: string): number {
  const lines = text.trimEnd().split('\n').length;
  const widest = (text.match(CONTAINER_MARGIN) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  if (lines > PARSING.sectionLines || widest > PARSING.marginColumns) return Infinity;
  const cells = text.split('|').length - 1;
  // Each line is checked against every open container, and closing one copies all that has been read.
  const perLine = 1 + (widest / 2) * (1 + lines / 150);
  return SET_UP + lines * perLine + cells * 3 + (text.length / 200) * (1 + widest / 2);
}
