import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString as textOf } from 'mdast-util-to-string';
import { expect, test } from 'vitest';
import { repository } from '../support/cli.js';

const NOT_IN_AN_ANCHOR = /[^\p{L}\p{N} _-]/gu;
const SCHEME = /^\w+:/;

const docs = readdirSync(join(repository, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'SECURITY.md', ...docs.map((name) => `docs/${name}`)];

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
const nodesOf = (file, type) => descendants(fromMarkdown(readFileSync(file))).filter((node) => node.type === type);
const anchorOf = (heading) => textOf(heading).toLowerCase().replace(NOT_IN_AN_ANCHOR, '').replaceAll(' ', '-');

function resolves(url, from) {
  const [path, anchor] = url.split('#');
  const file = path ? join(from, '..', path) : from;
  return existsSync(file) && (!anchor || nodesOf(file, 'heading').map(anchorOf).includes(anchor));
}

test.each(pages)('each relative link of %s leads to a file and a heading', (page) => {
  const file = join(repository, page);
  const urls = nodesOf(file, 'link').map(({ url }) => url);
  expect(urls.filter((url) => !SCHEME.test(url) && !resolves(url, file))).toEqual([]);
});

test('the check finds a missing file and a missing heading', () => {
  const readme = join(repository, 'README.md');
  const urls = ['docs/cli.md#config', 'docs/cli.md#nowhere', 'docs/nowhere.md'];
  expect(urls.map((url) => resolves(url, readme))).toEqual([true, false, false]);
});
