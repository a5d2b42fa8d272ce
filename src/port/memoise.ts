/** Calls `compute` once for each key, which by default is the argument itself. */
export function memoise<Argument, Result>(
  compute: (argument: Argument) => Result,
  keyFor: (argument: Argument) => unknown = (argument) => argument,
): (argument: Argument) => Result {
  const results = new Map<unknown, Result>();
  return (argument) => {
    const key = keyFor(argument);
    if (!results.has(key)) results.set(key, compute(argument));
    return results.get(key) as Result;
  };
}
