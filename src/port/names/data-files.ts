// A data file is copied as it is, so the prompts that lead to it have to explain the old names in it.

import { createContext } from '../../markdown/context.js';
import { decode } from '../../source/decode.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { FindReferences, NameReference } from './references.js';

const DATA_FILE = /\.(?:json|ya?ml|toml)$/i;

export function findNamesInData(file: TreeFile, plugin: SourcePlugin, findReferences: FindReferences): NameReference[] {
  const text = DATA_FILE.test(file.path) ? decode(file.bytes)?.text : undefined;
  if (!text) return [];
  return findReferences(text, { ...createContext(text), isScript: () => true }, plugin).flatMap((reference) =>
    reference.form === 'word' ? [] : { ...reference, form: reference.form === 'folder' ? 'folder' : 'likely' },
  );
}
