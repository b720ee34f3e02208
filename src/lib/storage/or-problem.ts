import { problemOf, type StorageProblem } from './problems';

/** One of the two is set. */
export interface Attempt<Value> {
  value?: Value;
  problem?: StorageProblem;
}

/** Never rejects, so that a page whose `load` meets a storage problem still opens, and says so. */
export function orProblem<Value>(work: Promise<Value>): Promise<Attempt<Value>> {
  return work.then(
    (value) => ({ value }),
    (error) => ({ problem: problemOf(error) }),
  );
}
