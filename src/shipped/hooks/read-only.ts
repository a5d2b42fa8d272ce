// Codex has no tool that reads a file, so an agent that may only read needs the shell. This is an allow list of what
// such a command may look like, and refuses whatever it does not know.

/** Text that a shell passes on as it is: it has no variable, command, glob or redirection. */
const PART = String.raw`[\p{L}\p{M}\p{N}_@%+=:,./~-]+|'[^']*'|"(?:[^"$\x60\\]|\\[^"$\x60\\\n])*"`;
/** Compiled only where it is used, since its Unicode classes would slow every start of the adapter. */
const TOKEN = String.raw`2>(?:&1|/dev/null)(?![^\s;|&])|\|\|?|&&|[;\n]|(?:${PART})+|[ \t]+`;
const SEPARATOR = /^[|&;\n]/;
const QUOTED = /'([^']*)'|"([^"]*)"/g;
const LINE_RANGES = /^(?:[\d$]+(?:,[\d$]+)?p;?)+$/;

/** For the programs that can also write a file or run another. */
const ARGUMENT_CHECKS: Record<string, (args: string[]) => boolean> = {
  rg: (args) => !args.some((each) => /^--(?:pre|hostname-bin)(?:=|$)/.test(each)),
  find: (args) => !args.some((each) => /^-(?:exec|ok|delete|fprint|fls)/.test(each)),
  sed: ([flag, script = '', ...files]) =>
    flag === '-n' && LINE_RANGES.test(script) && !files.some((each) => each.startsWith('-')),
};

/** Whether a command line runs nothing but `programs`, in ways that only read. */
export function onlyReads(line: string, programs: readonly string[]): boolean {
  const tokens = line.match(new RegExp(TOKEN, 'guy')) ?? [];
  if (tokens.join('') !== line) return false;
  const commands: string[][] = [[]];
  for (const token of tokens) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (token.trim() && !token.startsWith('2>')) commands.at(-1)?.push(token.replace(QUOTED, '$1$2'));
  }
  return commands.every(
    ([program, ...args]) =>
      program === undefined || (programs.includes(program) && (ARGUMENT_CHECKS[program]?.(args) ?? true)),
  );
}
