import { stringify as toToml } from 'smol-toml';
import { Document, Scalar, visit } from 'yaml';
import type { Fields } from '../../targets/fields.js';
import type { Format } from '../../targets/model.js';

/** Every control character but a line break and a tab. */
const CONTROL = /[^\P{Cc}\n\t]/gu;
const BEFORE_TABLE = /^(?=\[)/m;
/** A backslash, and each quote that could help to close the string. */
const NEEDS_ESCAPE = /\\|"(?="|$)/g;
/**
 * What the library leaves as it is, and other readers do not take: characters that YAML forbids or that 1.1 has for
 * line breaks, and `---`, at which the Agent Skills validator ends a frontmatter even inside a value.
 */
const UNSAFE_IN_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=--)-/g;
/** PyYAML takes neither a tab nor YAML 1.1's two special keys outside quotes. */
const UNSAFE_UNQUOTED = /\t|^(?:=|<<)$/;

/** One for all files, since each document builds a schema of its own. */
const document = new Document(undefined, { compat: 'yaml-1.1' });

export function serialise(fields: Fields, body: string, { tomlKey }: Format): string {
  if (!tomlKey) return `---\n${toYaml(fields)}---\n${body}`;
  // Whatever follows a table belongs to it, so the body goes before the first.
  const [plain = '', ...tables] = toToml(fields).split(BEFORE_TABLE);
  return [`${plain.trimEnd()}\n${tomlKey} = ${tomlText(body.replace(/^\n+/, ''))}\n`, tables.join('')]
    .filter(Boolean)
    .join('\n');
}

/** Each value on one line, since some runtimes read frontmatter by line, and quoted where YAML 1.1 would need it. */
function toYaml(fields: Fields): string {
  document.contents = document.createNode(fields);
  visit(document, { Scalar: (_, scalar) => quoteIfUnsafe(scalar) });
  return document
    .toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, singleQuote: false })
    .replace(UNSAFE_IN_YAML, unicodeEscape);
}

/** Only double quotes take escapes. */
function quoteIfUnsafe(scalar: Scalar): void {
  const { value } = scalar;
  const isUnsafe = typeof value === 'string' && (value.search(UNSAFE_IN_YAML) >= 0 || UNSAFE_UNQUOTED.test(value));
  if (isUnsafe) scalar.type = Scalar.QUOTE_DOUBLE;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The library writes a string on one line, which nobody could review as a diff. */
function tomlText(text: string): string {
  if (!text.includes("'''") && !text.endsWith("'") && text.search(CONTROL) < 0) return `'''\n${text}'''`;
  const escaped = text.replace(NEEDS_ESCAPE, '\\$&').replace(CONTROL, unicodeEscape);
  return `"""\n${escaped}"""`;
}
