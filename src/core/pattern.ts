// Template tags that build a pattern from named parts. A part is a source, or a pattern whose flags are dropped.

type PatternPart = string | RegExp;

/** Ignores case. */
export function pattern(template: TemplateStringsArray, ...parts: PatternPart[]): RegExp {
  return new RegExp(joinParts(template, parts), 'i');
}

export function casedPattern(template: TemplateStringsArray, ...parts: PatternPart[]): RegExp {
  return new RegExp(joinParts(template, parts));
}

function joinParts(template: TemplateStringsArray, parts: PatternPart[]): string {
  return String.raw(template, ...parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`)));
}

/** One pattern that matches any of the parts. Their own flags are not kept. */
export function unionOf(parts: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(`(?:${parts.map(({ source }) => source).join('|')})`, flags);
}

/** What `matchAll` gives, for a global pattern. That copies the pattern at each call, which is slow for a long one. */
export function* matchesIn(text: string, global: RegExp, from = 0): Generator<RegExpExecArray, void> {
  for (let next = from; ; ) {
    global.lastIndex = next;
    const match = global.exec(text);
    if (!match) return;
    next = match.index + (match[0].length || 1);
    yield match;
  }
}
