import { asObject, type JsonObject } from '../../core/json.js';

/** Undefined for anything but a text that is not empty. */
export function asText(value: unknown): string | undefined {
  return (typeof value === 'string' && value) || undefined;
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    return asObject(JSON.parse(text));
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

export function joinParagraphs(texts: readonly (string | undefined)[]): string | undefined {
  return [...new Set(texts.filter(Boolean))].join('\n\n') || undefined;
}

/** The text of a message or a result, which runtimes give whole or as parts. */
export function contentText(content: unknown): string {
  const parts = [asObject(content)?.content ?? content]
    .flat()
    .map((part) => asText(part) ?? asText(asObject(part)?.text));
  return parts.filter(Boolean).join('\n');
}
