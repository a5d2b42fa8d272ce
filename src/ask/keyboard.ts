import { PassThrough, type Readable } from 'node:stream';

const CTRL_Z = '\x1a';

/**
 * Lends `input` to one prompt, around two faults of Node's readline: it puts text that arrives in one piece at the
 * end of the line and not at the cursor, and after Ctrl-Z it stops reading for good.
 */
export function borrowKeyboard(input: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown }): {
  keys: Readable;
  release(): void;
} {
  const keys = Object.assign(new PassThrough(), {
    isTTY: input.isTTY,
    setRawMode: (raw: boolean) => input.setRawMode?.(raw),
  });
  const forward = (text: string): void => {
    for (const character of text) if (character !== CTRL_Z) keys.write(character);
  };
  const end = (): void => void keys.end();
  input.setEncoding('utf8').on('data', forward).on('end', end).on('error', end).resume();
  return { keys, release: () => input.off('data', forward).off('end', end).off('error', end).pause() };
}
