/** Bad usage or input, or a failed write. The message names the file, the cause and the remedy; the CLI exits 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A fault of one source file. It stops only the file's plugin, where a run has others. */
export class SourceFileError extends InputError {
  /** As diagnostics print it. */
  readonly path: string;

  constructor(path: string, message: string) {
    super(message);
    this.path = path;
  }
}
