import type { RootContent } from 'mdast';
import { dedentedLines, nodeRange } from '../../markdown/nodes.js';
import { QUOTES, splitEnclosed, unwrap } from '../syntax/enclosed.js';
import type { Field } from '../syntax/keys.js';
import { unescapeString } from '../syntax/literal.js';

const BLOCK_SCALAR = /^[|>][-+]?(?: |$)/;
const OPENS_REMARK = /^(?:\s*[(（]|\s+(?:#|\/\/|[-–—]) )/;

/** The text of a key's value without its quotes, and the remark that follows them. `node` is the key's statement. */
export function parseScalar({ value }: Field, node: RootContent, source: string): { text: string; remark: string } {
  if (BLOCK_SCALAR.test(value)) {
    const lines = dedentedLines(source, nodeRange(node)).slice(1);
    const indent = lines[0]?.search(/\S/) ?? 0;
    const text = lines.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join('\n');
    return { text: value.startsWith('>') ? text.replace(/(?<=.)\n(?=.)/g, ' ') : text, remark: '' };
  }
  const written = value.replace(/(?<=["'`]),$/, '');
  const rest = splitEnclosed(written)?.rest ?? '';
  const hasRemark = OPENS_REMARK.test(rest);
  const quoted = hasRemark ? written.slice(0, -rest.length) : written;
  const text = QUOTES.test(quoted.charAt(0)) ? unescapeString(unwrap(quoted)) : unwrap(quoted);
  return { text, remark: hasRemark ? rest.trim().replace(/^(?:#|\/\/|[-–—]) +/, '') : '' };
}
