// The files that a line of shell reads and changes, for the programs whose arguments Claude Code reads.
import { type SimpleCommand, simpleCommands } from './simple-commands.js';

export interface FileUse {
  /** The tool whose rules cover it. */
  tool: 'Read' | 'Edit';
  /** Each path leads on from the one before it: where `cd` went, and then the file. */
  paths: string[];
}

interface NamedFiles {
  reads?: string[];
  edits?: string[];
}

const names = (text: string): Set<string> => new Set(text.split(/\s+/));

const READERS =
  names(`base64 cat cmp column comm cut diff expand file fmt fold head hexdump ls md5sum nl od paste pr rev
  sha1sum sha256sum sort stat strings tac tail uniq wc`);
/** The first argument of these is a pattern or a program, unless an option gives that. */
const SEARCHERS = names('awk egrep fgrep grep jq rg sed');
const WRITERS = names('mkdir mv rm rmdir sed tee touch');
const GIVES_PATTERN = names('-e -f --expression --file --regexp');
/** A searcher's options whose value is no file. */
const TAKES_TEXT = names('-A -B -C -e -g -m -t --exclude --expression --glob --include --regexp --type');

const PRINTERS = names('cat head nl sed tail');
const LINE_COUNT = /^\+?\d+$/;

/** The files that a line prints in the way that Claude Code's `Read` does, each as the `paths` of a `FileUse`. */
export function filesPrinted(line: string, home: string): string[][] {
  const commands = simpleCommands(line, home).filter(
    ({ words: [name = '', ...args] }) => name === 'cd' || (PRINTERS.has(name) && !args.some(editsInPlace)),
  );
  return filesUsed(commands)
    .filter(({ tool, paths }) => tool === 'Read' && !LINE_COUNT.test(paths.at(-1) ?? ''))
    .map(({ paths }) => paths);
}

function editsInPlace(word: string): boolean {
  return /^-(?:i|-in-place)/.test(word);
}

/** Claude Code does not look for files inside `$(…)`. */
export function filesUsed(commands: readonly SimpleCommand[]): FileUse[] {
  const folders: string[] = [];
  const outer = commands.filter(({ isNested }) => !isNested);
  return outer.flatMap((command) => {
    const { reads = [], edits = [] } = command.redirect
      ? filesOfRedirect(command.redirect)
      : filesOfProgram(command.words);
    const uses = [
      ...reads.map((path): FileUse => ({ tool: 'Read', paths: [...folders, path] })),
      ...edits.map((path): FileUse => ({ tool: 'Edit', paths: [...folders, path] })),
    ];
    if (command.words[0] === 'cd') folders.push(command.words[1] ?? '~');
    return uses;
  });
}

function filesOfRedirect({ operator, target }: NonNullable<SimpleCommand['redirect']>): NamedFiles {
  return operator.includes('>') ? { edits: [target] } : { reads: [target] };
}

function filesOfProgram([name = '', ...args]: readonly string[]): NamedFiles {
  const operands = args.filter((word) => !word.startsWith('-'));
  if (name === 'cp' || name === 'mv') {
    return { reads: operands.slice(0, -1), edits: name === 'mv' ? operands : operands.slice(-1) };
  }
  if (name === 'find') {
    const firstOption = [...args, '-'].findIndex((word) => word.startsWith('-'));
    return { reads: args.slice(0, firstOption) };
  }
  if (name === 'git') return operands[0] === 'diff' ? { reads: operands.slice(1) } : {};
  const files = SEARCHERS.has(name) ? searched(args) : operands;
  const onlyPrints = name === 'sed' && args.includes('-n') && !args.some(editsInPlace);
  return {
    reads: READERS.has(name) || SEARCHERS.has(name) ? files : [],
    edits: WRITERS.has(name) && !onlyPrints ? files : [],
  };
}

function searched(args: readonly string[]): string[] {
  const operands = args.filter((word, at) => !word.startsWith('-') && !TAKES_TEXT.has(args[at - 1] ?? ''));
  return args.some((word) => GIVES_PATTERN.has(word)) ? operands : operands.slice(1);
}
