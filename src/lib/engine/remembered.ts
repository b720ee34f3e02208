/** Works a thing out once for each object, which must never change. */
export function remembered<From extends object, Result>(
  workOut: (from: From) => Result,
): (from: From) => Result {
  const known = new WeakMap<From, Result>();
  return (from) => {
    if (!known.has(from)) known.set(from, workOut(from));
    return known.get(from) as Result;
  };
}
