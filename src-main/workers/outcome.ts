import { Refusal } from "../../src-shared/i18n/refusal";

export type Outcome<Result> = { result: Result } | { refusal: Pick<Refusal, "key" | "params"> };

/** An error loses its class and its fields between threads, so a worker's refusal travels as data. */
export function job<Task, Result>(work: (task: Task) => Result): (task: Task) => Outcome<Result> {
  return (task) => {
    try {
      return { result: work(task) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: { key: error.key, params: error.params } };
    }
  };
}
