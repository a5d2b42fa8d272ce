const SHELL_SCRIPT = /\.(?:ba|z)?sh$/;

/** A shell takes a carriage return for part of a word, and so does the kernel in a `#!` line. */
export function needsLf({ path, bytes }: { path: string; bytes: Uint8Array }): boolean {
  return SHELL_SCRIPT.test(path) || (bytes[0] === 0x23 && bytes[1] === 0x21);
}
