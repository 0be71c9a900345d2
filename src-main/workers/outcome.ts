import { Refusal } from "../../src-shared/i18n/refusal";

export type Refused = { refusal: Pick<Refusal, "key" | "params"> };
export type Outcome<Result> = { result: Result } | Refused;

/** An error loses its class and its fields between threads, so a worker's refusal travels as data. */
export function asData(error: unknown): Refused {
  if (!(error instanceof Refusal)) throw error;
  return { refusal: { key: error.key, params: error.params } };
}

export function job<Task, Result>(work: (task: Task) => Result): (task: Task) => Outcome<Result> {
  return (task) => {
    try {
      return { result: work(task) };
    } catch (error) {
      return asData(error);
    }
  };
}
