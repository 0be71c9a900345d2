import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { conditions: ["tenbou-source"] },
  esbuild: { jsx: "automatic" },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // A native addon is not safe in Vitest's default pool of threads.
    pool: "forks",
    // Tests wait on conditions, so these limits only end a hang, and must hold on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
