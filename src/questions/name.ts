export const TOOL_NAME = 'AskUserQuestion';

/**
 * Every spelling of the tool's name, as a whole word. The boundaries are ASCII because CJK text touches the
 * name, and they leave out identifiers and file names such as `onAskUserQuestion` and `AskUserQuestion.md`.
 */
const NAME =
  /(?<![A-Za-z0-9$]|[A-Za-z0-9]_{1,2})(?:(?:mcp__[\w*-]{1,80}__)?AskUserQuestion(?:Tool|s)?|mcp_[Qq]uestion)(?![A-Za-z0-9]|_{1,2}[A-Za-z0-9]|\.[a-z]{1,4}\b)/;

export function namesTool(text: string): boolean {
  return (text.includes(TOOL_NAME) || text.includes('mcp_')) && NAME.test(text);
}

export function findNames(text: string): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(NAME, 'g'))];
}
