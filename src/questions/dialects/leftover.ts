import { type Reader, unreadable } from '../site.js';

const WRITTEN_OPTIONS = /\b(?:options|choices)["']?\s*[:=]\s*(?:\[\s*(?:\{\s*["']?\w+["']?: *)?["']|- (?:\w+: )?["'])/i;

/** Options in the fence under a mention, in a shape that no dialect reads. They must not be passed over in silence. */
export const readLeftover: Reader = (document, line, lead) => {
  if (!lead?.isDirect || !line.fence || !/\b(?:options|choices)\b/i.test(line.body)) return undefined;
  const opening = document.text.slice(line.start, Math.min(line.end + 200, line.fence.end));
  return WRITTEN_OPTIONS.test(opening) ? unreadable('json', line, line, 'unknown-shape') : undefined;
};
