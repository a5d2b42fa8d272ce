import type { Range } from '../text/edits.js';
import { findFrontmatter } from '../text/frontmatter.js';
import { type Document, isHeading, type Line, lastIndented, nextFilled } from './document.js';
import { readField } from './grammar/keys.js';
import { startsItem } from './grammar/list.js';

export const MENU_MARK = '<!-- askconv:menu -->';
export const MENU_END_MARK = '<!-- /askconv:menu -->';

const MARK = /^<!--\s*(askconv-ignore(?:-start|-end)?|\/?askconv:[\w-]+)(?: [^>]*)?\s*-->/;

/** A part of a file in which nothing is read or changed. `own` is askconv's earlier output. */
export interface Shield extends Range {
  kind: 'frontmatter' | 'ignored' | 'own';
}

export function findShields(document: Document): Shield[] {
  const bodyStart = findFrontmatter(document.text)?.bodyStart ?? 0;
  const shields: Shield[] = bodyStart > 0 ? [{ kind: 'frontmatter', start: 0, end: bodyStart }] : [];
  if (!document.text.includes('askconv')) return shields;

  let open: Shield | undefined;
  for (const line of document.lines) {
    const mark = line.fence ? undefined : MARK.exec(line.body)?.[1];
    if (open) {
      if (open.kind === 'own' ? !mark?.startsWith('/') : mark !== 'askconv-ignore-end') continue;
      open.end = line.end + 1;
      open = undefined;
    } else if (line.start < (shields.at(-1)?.end ?? 0)) {
      // Already shielded.
    } else if (
      mark === 'askconv-ignore' ||
      (!line.fence && /-->$/.test(line.body) && /[^`]<!--\s*askconv-ignore\s*-->$/.test(line.body))
    ) {
      const first = mark && line.body.endsWith('-->') ? (nextFilled(document, line) ?? line) : line;
      shields.push({ kind: 'ignored', start: line.start, end: blockEnd(document, first).end + 1 });
    } else if (mark === 'askconv-ignore-start' || mark?.startsWith('askconv:')) {
      const kind = mark === 'askconv-ignore-start' ? 'ignored' : 'own';
      // An author's range with no end runs to the end of the file; a stray mark of ours shields only itself.
      const closes = kind === 'ignored' || document.text.includes(`<!-- /${mark} -->`, line.end);
      open = closes ? { kind, start: line.start, end: document.text.length + 1 } : undefined;
      if (open) shields.push(open);
    }
  }
  return shields;
}

/** The last line of a block, with the list, fence or fields to which it leads. */
function blockEnd(document: Document, first: Line): Line {
  let last = first;
  for (let next = nextFilled(document, last); next && !isHeading(first); next = nextFilled(document, last)) {
    if (last.edge === 'close' && next.indent <= first.indent) break;
    const isAttached = next.index === last.index + 1 || (next.fence && next.edge !== 'open');
    const isLedTo =
      /[:：][*_]*$/.test(last.content.slice(-4)) || readField(next.body) || (startsItem(next) && last.marker);
    if (isHeading(next) || !(isAttached || isLedTo || next.indent > first.indent)) break;
    last = next.fence ? next : lastIndented(document, next, next.indent);
  }
  return last;
}
