/** A note is information: it fails nothing, even under `--strict`. */
export type Severity = 'error' | 'warning' | 'note';

/** How one code is worded. The message says what was found and what to do about it. */
export interface DiagnosticKind<Data> {
  severity: Severity;
  message(data: Data): string;
}

export function kind<Data = void>(severity: Severity, message: (data: Data) => string): DiagnosticKind<Data> {
  return { severity, message };
}

export function list(items: readonly string[], most = 8): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}
