import { closest, distance } from 'fastest-levenshtein';

const FEW_CHOICES = 10;
const MOST_CHOICES_LISTED = 40;

/** The candidate that `word` most likely misspells, if any is close. */
function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  // Two swapped letters count as two edits, though they are the likeliest slip.
  const letters = (text: string): string => [...text].sort().join('');
  const best =
    lowered.find((each) => letters(each) === letters(typed) && distance(each, typed) <= 2) ?? closest(typed, lowered);
  const isClose = best !== undefined && distance(typed, best) <= Math.max(2, typed.length / 3);
  const match = isClose ? best : lowered.find((each) => typed.startsWith(each) || each.startsWith(typed));
  return match === undefined ? undefined : candidates[lowered.indexOf(match)];
}

/** A sentence to append to an error, or nothing. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const match = nearest(word, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}

/** The same, and the choices. Many are listed only where there is no suggestion, which they would bury. */
export function suggestOrList(word: string, choices: readonly string[]): string {
  const suggestion = didYouMean(word, choices);
  if (suggestion && choices.length > FEW_CHOICES) return suggestion;
  if (choices.length === 0) return ' There is none to choose from';
  const listed = choices.toSorted().slice(0, MOST_CHOICES_LISTED);
  const more = choices.length > listed.length ? ` and ${choices.length - listed.length} more` : '';
  return `${suggestion} Choose from ${listed.join(', ')}${more}`;
}
