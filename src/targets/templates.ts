import type { Hazard, Template } from './model.js';

export const dollarDigit: Hazard = { pattern: /\$\d+/g, effect: 'replace it with an argument' };

/** Commands of Gemini CLI and of its fork, Qwen Code. */
export const bracedCommand: Template = {
  allArguments: '{{args}}',
  shell: ['!{', '}'],
  hazards: [
    // `$ARGUMENTS` becomes `{{args}}`, so a `!` or an `@` before it would open a template too.
    { pattern: /!(?=\{|\$ARGUMENTS\b)/g, effect: 'run what follows', escape: () => '! ', isVisible: true },
    {
      pattern: /@(?=\{(?![^{}\n]{0,200}\})|\$ARGUMENTS\b)/g,
      effect: 'take what follows for a file',
      escape: () => '@ ',
      isVisible: true,
    },
    { pattern: /\{\{args\}\}/g, effect: 'replace it with the arguments', escape: () => '{{ args }}', isVisible: true },
    { pattern: /@\{[^{}\n]{0,200}\}/g, effect: 'look for a file of that name, and log an error' },
  ],
};

/** Their agents fail when invoked if the body has a `${name}` that is not one of their inputs. */
export const bracedAgent: Template = {
  hazards: [{ pattern: /\$\{(\w+)\}/g, effect: 'take it for an input', escape: respellVariable }],
};

function respellVariable(match: RegExpExecArray, language: string): string {
  const name = match[1] ?? '';
  if (/^(?:[cm]?[jt]sx?|javascript|typescript|node|vue|svelte|kotlin|groovy|hcl|terraform|tf)$/.test(language))
    return `\${ ${name} }`;
  const runsOn = /[\w[]/.test(match.input[match.index + match[0].length] ?? '') || /^\d./.test(name);
  return runsOn ? `\${${name}-}` : `$${name}`;
}
