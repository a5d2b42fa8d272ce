import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { planSources } from '../../src/port/index.js';
import { repository } from '../support/cli.js';
import { plugin } from '../support/layouts.js';

/** A source made of `{ path: text or bytes }`. */
export function source(files, shownAs = 'src', executables = []) {
  const paths = Object.keys(files).sort();
  return {
    kind: 'folder',
    folderName: basename(shownAs),
    shownAs,
    files: paths.map((path) => ({
      path,
      shownAs: `${shownAs}/${path}`,
      bytes: Buffer.from(files[path]),
      executable: executables.includes(path),
    })),
  };
}

/** A folder of the repository as a source. */
export function sourceAt(path, shownAs = 'src') {
  const folder = join(repository, path);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const files = Object.fromEntries(paths.map((each) => [each, readFileSync(join(folder, each))]));
  return source(
    files,
    shownAs,
    paths.filter((each) => statSync(join(folder, each)).mode & 0o100),
  );
}

/** Plans sources, a source or the files of one, and reads the result as a runtime would. */
export function port(input, target, options = {}) {
  const sources = Array.isArray(input) ? input : [input.kind ? input : source(input)];
  const plan = planSources(sources, { targets: [target].flat(), layout: 'project', ask: 'auto', ...options });
  const texts = Object.fromEntries(plan.files.map((file) => [file.path, Buffer.from(file.bytes).toString()]));
  const entry = (name) => {
    const invocable = plan.invocables.find((each) => each.name === name);
    if (!invocable) throw new Error(`no ${name} among ${plan.invocables.map((each) => each.name)}`);
    return { ...invocable, ...parseStrictly(invocable.path, texts[invocable.path]) };
  };
  return {
    ...plan,
    texts,
    entry,
    names: plan.invocables.map((each) => each.name),
    said: (code) => plan.diagnostics.filter((each) => each.code === code),
    warnings: plan.diagnostics.filter((each) => each.severity !== 'note').map((each) => each.code),
  };
}

export function parseStrictly(path, text) {
  if (path.endsWith('.toml')) {
    const { prompt, developer_instructions, ...fields } = parseToml(text);
    return { fields, body: prompt ?? developer_instructions };
  }
  const [, yaml, body] = /^---\n(.*?\n)---\n(.*)$/s.exec(text);
  return { fields: parseYaml(yaml, { strict: true }), body };
}

/** A body without the blocks that askconv adds. */
export function authorsPart(body) {
  return body.replace(/<!-- askconv:(\w+) .*?<!-- \/askconv:\1 -->/gs, '').trim();
}

/** A plugin with one command, `a`, whose frontmatter has `keys` too. */
export const withCommand = (body, manifest = {}, ...keys) => ({
  ...plugin(manifest),
  'commands/a.md': ['---', 'description: A', ...keys, '---', body].join('\n'),
});
