const OPENING_MARK = /^<{7}/m;
/** What follows each of git's marks. After `|||||||` stands the common ancestor, which is neither side's. */
const SIDE_AFTER: Record<string, string> = {
  '<<<<<<<': 'ours',
  '|||||||': 'base',
  '=======': 'theirs',
  '>>>>>>>': 'both',
};

export function hasConflictMarks(text: string): boolean {
  return OPENING_MARK.test(text);
}

/** The two texts that taking either side of every conflict gives. */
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
