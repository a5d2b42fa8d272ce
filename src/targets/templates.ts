import type { Hazard, Template } from './model.js';

/** `$ARGUMENTS` becomes `{{args}}`, so a `!` or an `@` before it would open a template too. */
const BANG_BEFORE_BRACE = /!(?=\{|\$ARGUMENTS\b)/g;
const AT_BEFORE_OPEN_BRACE = /@(?=\{(?![^{}\n]{0,200}\})|\$ARGUMENTS\b)/g;
/** What git or PowerShell has in the braces, as in `HEAD@{1}` or `@{ Name = 'a' }`. No file has such a name. */
const NO_FILE = String.raw`(?:-?\d+|\d+[. ]\w+[. ]ago|u|upstream|push|now|yesterday|[^{}\n=]{0,99}=[^{}\n]{0,99}|)\}`;
const AT_WITH_FILE = new RegExp(String.raw`@\{(?!${NO_FILE})[^{}\n]{0,200}\}`, 'g');
const AT_WITH_NO_FILE = new RegExp(String.raw`@\{${NO_FILE}`, 'g');
const BRACED_VARIABLE = /\$\{(?<name>\w+)\}/g;
/** In these languages the braces hold an expression, so spaces in them change nothing. */
const INTERPOLATES = /^(?:[cm]?[jt]sx?|javascript|typescript|node|vue|svelte|kotlin|groovy|hcl|terraform|tf)$/;
const CONTINUES_VARIABLE = /[\w[]/;
/** A shell reads `$10` as `$1` and a zero. */
const LONG_POSITION = /^\d./;

export const dollarDigit: Hazard = { pattern: /\$\d+/g, effect: 'replace it with an argument' };

/** Commands of Gemini CLI and of its fork, Qwen Code. */
export const bracedCommand: Template = {
  allArguments: '{{args}}',
  shell: ['!{', '}'],
  hazards: [
    { pattern: BANG_BEFORE_BRACE, effect: 'run what follows', escape: () => '! ', isVisible: true },
    {
      pattern: AT_BEFORE_OPEN_BRACE,
      effect: 'take what follows for a file',
      escape: () => '@ ',
      isVisible: true,
    },
    { pattern: /\{\{args\}\}/g, effect: 'replace it with the arguments', escape: () => '{{ args }}', isVisible: true },
    { pattern: AT_WITH_FILE, effect: 'replace it with a file of that name, if there is one' },
    { pattern: AT_WITH_NO_FILE, effect: 'look for a file of that name, and log an error', isHarmless: true },
  ],
};

/** Their agents fail when invoked if the body has a `${name}` that is not one of their inputs. */
export const bracedAgent: Template = {
  hazards: [{ pattern: BRACED_VARIABLE, effect: 'take it for an input', escape: respellVariable }],
};

function respellVariable(match: RegExpExecArray, language: string): string {
  const name = match.groups?.name ?? '';
  if (INTERPOLATES.test(language)) return `\${ ${name} }`;
  const runsOn = CONTINUES_VARIABLE.test(match.input[match.index + match[0].length] ?? '') || LONG_POSITION.test(name);
  return runsOn ? `\${${name}-}` : `$${name}`;
}
