/** Codes that a released version had, and that a config may still accept. Each gives the code that took its place. */
export const RETIRED_CODES: Readonly<Record<string, string>> = {
  'agent-can-create': 'tools-not-enforced',
  'agent-can-fetch': 'tools-not-enforced',
  'agent-can-write': 'tools-not-enforced',
  'edited-entry': 'edited-output',
  'entry-edit-kept': 'edit-kept',
  'entry-of-other-source': 'output-of-other-source',
  'incomplete-mark': 'unused-mark',
  'link-leaves-origin': 'link-leaves-source',
  'name-changed': 'renamed',
  'name-clash': 'renamed',
  'name-respelt': 'renamed',
  'over-limit': 'large-file',
  'partly-denied': 'scoped-tool',
  'plugin-variable': 'claude-variable',
  'unknown-mark': 'unused-mark',
  'unknown-target': 'unused-mark',
  'unrecorded-entry': 'unrecorded-output',
};

export function currentCode(code: string): string {
  return RETIRED_CODES[code] ?? code;
}
