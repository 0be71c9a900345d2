export interface SoakOptions {
  seed: string;
  size: number;
}

/** Throws if what it checks does not hold, and otherwise says in a line what it saw. */
export type Soak = (options: SoakOptions) => Promise<string>;
