import { isBuiltin } from 'node:module';
import { toText } from '../core/bytes.js';
import type { SourceFile } from './model.js';

const NODE_SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const NODE_SHEBANG = /^#!.*\b(?:node|bun|tsx)\b/;
const COMMENT_OR_TYPES = /^[ \t]*(?:\/\/|\/?\*|import type ).*/gm;
const PACKAGE_IMPORT = /\b(?:require|from|import)[ (]{0,2}["'](?<name>(?:@[\w.-]+\/)?\w[\w.-]*)["'/]/g;

export function isNodeScript({ path, bytes }: SourceFile): boolean {
  return NODE_SCRIPT.test(path) || (bytes[0] === 0x23 && NODE_SHEBANG.test(toText(bytes.subarray(0, 100))));
}

/** The npm packages that a script imports by name. */
export function importedPackages({ bytes }: SourceFile): string[] {
  const imports = toText(bytes).replace(COMMENT_OR_TYPES, '').matchAll(PACKAGE_IMPORT);
  return [...new Set([...imports].map(({ groups }) => groups?.name ?? ''))].filter((name) => !isBuiltin(name));
}
