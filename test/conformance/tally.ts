/** What one source of outside records showed. */
export interface Tally {
  source: string;
  checked: number;
  unit: string;
  failures: string[];
  notes: string[];
}

export class Mismatch extends Error {}

export function expectSame(what: string, ours: unknown, theirs: unknown): void {
  const [left, right] = [JSON.stringify(ours), JSON.stringify(theirs)];
  if (left !== right) throw new Mismatch(`${what}: we have ${left}; it has ${right}`);
}
