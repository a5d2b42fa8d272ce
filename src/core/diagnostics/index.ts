import { fileKinds } from './files.js';
import { hookKinds } from './hooks.js';
import { installKinds } from './install.js';
import type { DiagnosticKind, Impact, Severity } from './kind.js';
import { limitKinds } from './limits.js';
import { lintKinds } from './lint.js';
import { listingKinds } from './listing.js';
import { nameKinds } from './names.js';
import { outputKinds } from './output.js';
import { portKinds } from './port.js';
import { projectKinds } from './project.js';
import { questionKinds } from './questions.js';
import { readingKinds } from './reading.js';
import { serverKinds } from './servers.js';
import { settingsKinds } from './settings.js';
import { sourceKinds } from './source.js';

export const kinds = {
  ...questionKinds,
  ...hookKinds,
  ...portKinds,
  ...fileKinds,
  ...projectKinds,
  ...listingKinds,
  ...nameKinds,
  ...sourceKinds,
  ...outputKinds,
  ...readingKinds,
  ...settingsKinds,
  ...serverKinds,
  ...limitKinds,
  ...installKinds,
  ...lintKinds,
};

export type DiagnosticCode = keyof typeof kinds;
type MessageData<C extends DiagnosticCode> = (typeof kinds)[C] extends DiagnosticKind<infer Data> ? Data : never;

/** A file, and a position in it where the finding has one. */
export interface Place {
  path: string;
  line?: number;
  column?: number;
}

export interface Diagnostic extends Place {
  code: string;
  severity: Severity;
  impact: Impact;
  /** The finding in a few words. */
  summary: string;
  message: string;
}

export function diagnose<C extends DiagnosticCode>(code: C, place: Place, data: MessageData<C>): Diagnostic {
  const { severity, impact, summary, message } = kinds[code] as DiagnosticKind<MessageData<C>>;
  const phrase = typeof summary === 'string' ? summary : summary(data);
  return { ...place, severity, code, impact, summary: phrase, message: message(data) };
}

/** Such an error stops one plugin, and the run goes on with the others. */
export function isPluginFailure({ code }: Diagnostic): boolean {
  return code === 'plugin-failed';
}

export function isForInstaller({ code }: Diagnostic): boolean {
  return kinds[code as DiagnosticCode].isForInstaller === true;
}
