import { parseDocument } from 'yaml';

const FENCE = /^---.*$/gm;
/** A value on its key's line that opens no quotation and no block, and has a character that YAML gives a meaning. */
const LOOSE_VALUE = /^(?<key>[a-zA-Z_-]+):[ \t]+(?!(?<quote>["']).*\k<quote>$)(?=.*(?:[{}[\]*&#!|>%@`]|: )).+$/gm;
const LEADING_TABS = /^\t+/gm;

/**
 * Whether Claude Code gets any key from a frontmatter. It reads YAML, then tries again with loose values quoted, and
 * then goes on with no keys at all. askconv reads each key alone, and so finds keys that never took effect.
 */
export function isReadByClaude(head: string): boolean {
  const yaml = head.replace(FENCE, '');
  const quoted = yaml.replace(LOOSE_VALUE, '$<key>: "text"').replace(LEADING_TABS, (tabs) => '  '.repeat(tabs.length));
  return [quoted, yaml].some((text) => parseDocument(text, { uniqueKeys: false }).errors.length === 0);
}
