import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
import { awkwardPlugin, ported } from './harness/ported.js';
import { runtimes } from './harness/runtimes/index.js';

const hazards = readFileSync(join(awkwardPlugin, 'commands/prices.md'), 'utf8')
  .split('\n')
  .map((text, index) => ({ text, line: index + 1 }))
  .filter(({ text, line }) => line > 5 && text !== '');

describe.each(runtimes)('$id', (runtime) => {
  test("sends a command's menu, preamble and arguments", async () => {
    const box = await ported(runtime, awkwardPlugin);
    const { text } = await box.invoke('order', 'nineteen sacks');
    expect(text).toContain('## User interaction');
    expect(text).toContain('**When should it come?**\n\n1. **Monday** — by cart\n2. **Friday** — by boat');
    expect(text).toContain('nineteen sacks');
    // Where the runtime leaves the placeholder, a note above it says what it stands for.
    expect(text).toMatch(
      /from the mill: nineteen sacks|The arguments, `\$ARGUMENTS`, are .*from the mill: \$ARGUMENTS/s,
    );
  });

  test('sends the arguments of a command that has no placeholder, or only single ones', async () => {
    const files = { 'commands/plain.md': 'Bake the named loaf.\n', 'commands/pair.md': 'Bake $0 in $ARGUMENTS[1].\n' };
    const box = await ported(runtime, (source) => writeTree(source, files));
    expect((await box.invoke('plain', 'ryeloaf')).text).toContain('ryeloaf');
    const { text } = await box.invoke('pair', 'spelt squaretin');
    expect(text).toMatch(/spelt.*squaretin/);
    expect(text).toMatch(
      /Bake spelt in squaretin\.|number 1 is `\$0`, number 2 is `(?<second>\S+)`.*Bake \$0 in \k<second>\./s,
    );
  });

  test('neither runs nor changes text that looks like a template', async () => {
    const box = await ported(runtime, awkwardPlugin);
    box.followRelay();
    const { text } = await box.invoke('prices', 'rolls buns');
    expect(readdirSync(box.project).filter((name) => name.startsWith('ran-'))).toEqual([]);

    const isSpaced = box.report.diagnostics.some(
      ({ file, message }) => file.endsWith('prices.md') && message.includes('a space'),
    );
    // The one escape that the model sees is a space, which the port reports. `@{` also starts a new part of the message.
    const seen = isSpaced ? (line) => line.replace(/\s/g, '') : (line) => line;
    const changed = hazards.filter((hazard) => !seen(text).includes(seen(hazard.text)));
    expect(changed).toEqual([]);
  });

  test('keeps a manual skill from the model, and runs it for the user', async () => {
    const box = await ported(runtime, awkwardPlugin);
    const { text } = await box.prompt('Hello');
    // A listing of the project's folders is no offer.
    const offers = text.replace(/^.*[├└]─.*$/gm, '');
    expect(offers).toContain('bakery-odd-name');
    expect(offers.match(/.*close-shop.*/g)).toBeNull();
    box.model.requests.length = 0;
    expect((await box.invoke('close-shop')).text).toContain('Put out the fire and hand in the keys.');
  });
});
