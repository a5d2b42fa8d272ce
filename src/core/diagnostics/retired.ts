/** Codes that a released version had, and that a config may still accept. Each gives the code that took its place. */
export const RETIRED_CODES: Readonly<Record<string, string>> = {
  'incomplete-mark': 'unused-mark',
  'name-changed': 'renamed',
  'name-clash': 'renamed',
  'name-respelt': 'renamed',
  'over-limit': 'large-file',
  'plugin-variable': 'claude-variable',
  'unknown-mark': 'unused-mark',
  'unknown-target': 'unused-mark',
};

export function currentCode(code: string): string {
  return RETIRED_CODES[code] ?? code;
}
