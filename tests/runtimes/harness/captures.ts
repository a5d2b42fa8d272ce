/** What the pattern's first group holds, at each match. */
export function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}
