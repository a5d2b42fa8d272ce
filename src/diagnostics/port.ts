import { kind } from './kind.js';

export const portKinds = {
  'not-text': kind<{ fate: string }>(
    'warning',
    ({ fate }) => `this file is not valid UTF-8 or UTF-16 text, so it was ${fate}. Save it as UTF-8`,
  ),
  'unportable-name': kind(
    'warning',
    () => 'Windows forbids this name, so the output cannot be checked out there. Rename it',
  ),
};
