/** One file of a patch in OpenAI's format, with its hunks run together. */
export interface PatchedFile {
  action: 'Add' | 'Update' | 'Delete';
  path: string;
  before: string[];
  after: string[];
  movedTo?: string;
}

/** Runtimes take a header that is indented, or that lacks the space after its colon. */
const HEADER = /^\s*\*\*\* (?:(?<action>Add|Update|Delete) File|Move to):(?<path>.*)$/s;

export function readPatch(patch: string): PatchedFile[] {
  const files: PatchedFile[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const { action, path } = HEADER.exec(line)?.groups ?? {};
    const file = files.at(-1);
    if (action)
      files.push({ action: action as PatchedFile['action'], path: path?.trim() ?? '', before: [], after: [] });
    else if (file && path) file.movedTo = path.trim();
    else if (file) addHunkLine(file, line);
  }
  return files;
}

function addHunkLine({ action, before, after }: PatchedFile, line: string): void {
  const mark = line[0] ?? ' ';
  if (mark === ' ' || mark === '-') before.push(line.slice(1));
  if (mark === '+' || (mark === ' ' && action === 'Update')) after.push(line.slice(1));
}
