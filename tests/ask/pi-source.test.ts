import { expect, test } from 'vitest';
import { piExtensionSource } from '../../src/ask/pi/source.js';

test('the extension imports only what pi and Node provide', () => {
  const imported = [...piExtensionSource().matchAll(/^import .* from "(.*)";$/gm)].map((match) => match[1]);
  expect(new Set(imported)).toEqual(new Set(['@earendil-works/pi-tui', 'node:util']));
  expect(piExtensionSource()).toContain('askExtension as default');
});
