import type { Entry, Value } from './literal.js';

export function isEmpty({ kind, text }: Value): boolean {
  return kind === 'string' ? text.trim() === '' : /^(?:null|None|undefined|~|\[\s*\]|\{\s*\}|)$/.test(text);
}

/** The lines of markdown that keep a comment, an expression or an unknown key as text. */
export function asRemark({ key, value }: Entry): string[] {
  if (isEmpty(value)) return [];
  const { kind, text } = value;
  if (text.includes('\n')) return [...(key ? [`${key}:`] : []), ...asFence(text)];
  const shown = kind === 'string' || kind === 'comment' ? text : asCode(text);
  return [key ? `${key}: ${shown}` : shown];
}

export function asCode(text: string): string {
  const ticks = backticksAround(text, 1);
  return text.includes('`') ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

export function asFence(text: string): string[] {
  const ticks = backticksAround(text, 3);
  return [ticks, ...text.replace(/^\n/, '').trimEnd().split('\n'), ticks];
}

function backticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
