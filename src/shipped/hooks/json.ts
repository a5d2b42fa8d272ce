import type { JsonObject } from '../../core/json.js';

export function objectOf(value: unknown): JsonObject | undefined {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : undefined;
}

/** Undefined for anything but a text that is not empty. */
export function textOf(value: unknown): string | undefined {
  return (typeof value === 'string' && value) || undefined;
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** `path` is keys with dots between them. */
export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as JsonObject | undefined)?.[key], value);
}

export function lookUp<T>(table: Record<string, T> | undefined, key: unknown): T | undefined {
  return table && typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function joined(texts: readonly (string | undefined)[]): string | undefined {
  return [...new Set(texts.filter(Boolean))].join('\n\n') || undefined;
}

/** The text of a message or a result, which runtimes give whole or as parts. */
export function textIn(content: unknown): string {
  const parts = [objectOf(content)?.content ?? content]
    .flat()
    .map((part) => textOf(part) ?? textOf(objectOf(part)?.text));
  return parts.filter(Boolean).join('\n');
}
