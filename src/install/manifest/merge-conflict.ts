const OPENING_MARK = /^<{7}/m;
/** What follows each of git's conflict markers. The common ancestor, after `|||||||`, belongs to neither side. */
const SIDE_AFTER: Record<string, string> = {
  '<<<<<<<': 'ours',
  '|||||||': 'base',
  '=======': 'theirs',
  '>>>>>>>': 'both',
};

export function hasConflictMarks(text: string): boolean {
  return OPENING_MARK.test(text);
}

/** The whole text twice: with our side of every conflict, and with theirs. */
export function splitConflict(text: string): string[] {
  return ['ours', 'theirs'].map((wanted) => {
    let side = 'both';
    const lines = text.split('\n').filter((line) => {
      const next = SIDE_AFTER[line.slice(0, 7)];
      side = next ?? side;
      return !next && (side === 'both' || side === wanted);
    });
    return lines.join('\n');
  });
}
