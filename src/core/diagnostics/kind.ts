/** A note is information: it fails nothing, even under `--strict`. */
export type Severity = 'error' | 'warning' | 'note';

/**
 * What a finding means for a plugin's verdict.
 * - `lost`: a skill, agent, hook or server cannot do its job, or a restriction is gone. The plugin is ported in part.
 * - `differs`: it works, in a slightly different way.
 * - `advice`: something to improve, in the source or the output folder.
 */
export type Impact = 'lost' | 'differs' | 'advice';

export interface DiagnosticKind<Data> {
  severity: Severity;
  impact: Impact;
  /** A short phrase for the verdict, such as "Codex has no Notification event". */
  summary: string | ((data: Data) => string);
  /** What was found, and what to do about it. */
  message(data: Data): string;
  /** Someone who installs the plugin can follow the remedy, so `add` and `update` print the message. */
  isForInstaller?: boolean;
}

export function kind<Data = void>(
  severity: Severity,
  impact: Impact,
  summary: DiagnosticKind<Data>['summary'],
  message: (data: Data) => string,
): DiagnosticKind<Data> {
  return { severity, impact, summary, message };
}

export function installerKind<Data = void>(...declared: Parameters<typeof kind<Data>>): DiagnosticKind<Data> {
  return { ...kind(...declared), isForInstaller: true };
}

export function list(items: readonly string[], most = 8): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}
