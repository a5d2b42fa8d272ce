import { expect, test } from 'vitest';
import { run } from '../support/cli.js';

const ENDS_WITH_EXAMPLES = /\n\nExamples:\n(?: {2}# .+\n {2}askconv .+\n\n?)+$/;

const help = async (...command) => (await run([...command, '--help'])).stdout;
const programHelp = await help();
const commands = programHelp.match(/(?<=^ {2})[a-z]+(?=(?:\|\w+)? \[options\])/gm);

test("the program's help ends with examples", () => {
  expect(programHelp).toMatch(ENDS_WITH_EXAMPLES);
  expect(commands).toEqual(expect.arrayContaining(['convert', 'uninstall', 'ask']));
});

test.each(commands)('the help of %s ends with examples that use only its own flags', async (command) => {
  const text = await help(command);
  expect(text).toMatch(ENDS_WITH_EXAMPLES);
  const [usage, examples] = text.split('\nExamples:');
  const flags = (part) => part.match(/(?<= )--?[a-z][a-z-]*/g);
  expect(flags(usage)).toEqual(expect.arrayContaining(flags(examples)));
});
