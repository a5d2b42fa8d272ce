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

/** The same for a module's own function, whose results must not outlive their arguments. */
export function memoiseWeakly<Argument extends object, Result>(
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const results = new WeakMap<Argument, Result>();
  return (argument) => {
    if (!results.has(argument)) results.set(argument, compute(argument));
    return results.get(argument) as Result;
  };
}
