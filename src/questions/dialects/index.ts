import type { Reader } from '../site.js';
import { readCall } from './call.js';
import { readFields } from './fields.js';
import { readJson } from './json.js';
import { readLeftover } from './leftover.js';
import { readOneLine } from './one-line.js';
import { readPlainList } from './plain-list.js';
import { readTable } from './table.js';
import { readXml } from './xml.js';

/** One reader for each grammar. The first that recognises a line wins, so the strictest come first. */
export const readers: readonly Reader[] = [
  readCall,
  readJson,
  readXml,
  readFields,
  readOneLine,
  readPlainList,
  readTable,
  readLeftover,
];
