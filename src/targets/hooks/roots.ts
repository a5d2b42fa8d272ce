// Ways to a runtime's folder that several runtimes share. See `Roots`.

/** For a runtime that may run below the project, and reads `folder` from there up to the repository's root. */
export function nearestInSh(folder: string): string {
  return `"$(until [ -f ${folder}/{adapter} ] || [ -e .git ] || [ "$PWD" = / ]; do cd ..; done; pwd)/${folder}"`;
}

export function nearestInPowershell(folder: string): string {
  const isFound = `(Test-Path -LiteralPath ($d + '/${folder}/{adapter}')) -or (Test-Path -LiteralPath ($d + '/.git'))`;
  return `$($d = $PWD.ProviderPath; while (-not (${isFound}) -and ($up = Split-Path $d)) { $d = $up }; $d + '/${folder}')`;
}

export function userFolderInPowershell(variable: string, folder: string): string {
  return `$(if ($env:${variable}) { $env:${variable} } else { $HOME + '/${folder}' })`;
}
