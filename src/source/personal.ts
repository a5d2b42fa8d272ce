// One person's own files. A port is often committed, so it must not hold them.

const LOCAL_SETTINGS = /(?:^|\/)(?:settings\.local\.json|CLAUDE\.local\.md)$/;
const CLAUDES_STATE =
  /(?:^|\/)\.claude\/(?:history\.jsonl|projects|sessions|session-env|todos|debug|file-history|shell-snapshots|paste-cache|statsig|telemetry|backups)$|\/\.claude\.json$/;
/** What hooks have written down. A skill may have a log as a sample, and a command may be about logs. */
const LOG = /(?:^|\/)\.claude\/(?!skills\/|commands\/|agents\/)(?:.*\/)?(?:logs?|[^/]+\.log)$/;

/** Settings and instructions that Claude Code keeps out of git. */
export function isLocalSettings(path: string): boolean {
  return LOCAL_SETTINGS.test(path);
}

/** Whether a file or folder is a record of sessions. `path` starts with the name of the source's folder. */
export function isHistory(path: string): boolean {
  return path.includes('.claude') && (CLAUDES_STATE.test(path) || LOG.test(path));
}
