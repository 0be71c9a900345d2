import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { conditions: ["tenbou-source"] },
  esbuild: { jsx: "automatic" },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // The command line follows the locale, and tests read its English.
    env: { LC_ALL: "C" },
    // A native addon is not safe in Vitest's default pool of threads.
    pool: "forks",
    // The default leaves a core free, which on two cores means one file at a time.
    minWorkers: 1,
    maxWorkers: availableParallelism(),
    // Tests wait on conditions, so these limits only end a hang, and must hold on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
