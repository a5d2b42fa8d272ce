// Ways to a runtime's folder that several runtimes share.
import type { Roots } from './model.js';

/** For a runtime that may run below the project, and reads `folder` from there up to the repository's root. */
export function nearestInSh(folder: string): string {
  return `"$(until [ -f ${folder}/{adapter} ] || [ -e .git ] || [ "$PWD" = / ]; do cd ..; done; pwd)/${folder}"`;
}

/** For a runtime that has a folder in the project, one of the user's that `variable` can move, and plugins. */
export function usualRoots(project: string, variable: string, user: string): { sh: Roots; powershell: Roots } {
  const isFound = `(Test-Path -LiteralPath ($d + '/${project}/{adapter}')) -or (Test-Path -LiteralPath ($d + '/.git'))`;
  return {
    sh: { project: nearestInSh(project), global: `"\${${variable}:-$HOME/${user}}"`, plugin: '"$CLAUDE_PLUGIN_ROOT"' },
    powershell: {
      project: `$($d = $PWD.ProviderPath; while (-not (${isFound}) -and ($up = Split-Path $d)) { $d = $up }; $d + '/${project}')`,
      global: `$(if ($env:${variable}) { $env:${variable} } else { $HOME + '/${user}' })`,
      plugin: '$env:CLAUDE_PLUGIN_ROOT',
    },
  };
}
