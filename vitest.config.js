import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** For `npm run test:slow`: browsers, crashes, every language, Redis. Any other test file is for `npm test`. */
const SLOW = ["test/e2e/**/*.test.js", "test/**/*.slow.test.js"];

/** These replace modules, so they cannot share them. */
const MOCKING = ["test/blobs/durability.test.js", "test/courses/roster.test.js"];

export default defineConfig({
  resolve: { alias: { "assay-judge/kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) } },
  test: {
    maxWorkers: "100%",
    // Commands speak the language of their environment.
    env: { LC_ALL: "en_US.UTF-8" },
    experimental: { fsModuleCache: true },
    setupFiles: ["test/support/set-up.js"],
    // These only catch hangs; speed is measured in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      // Loading the source anew for each file would take longer than most files' tests.
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.js"],
          exclude: [...SLOW, ...MOCKING],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
      { extends: true, test: { name: "slow", include: SLOW, isolate: false } },
    ],
  },
});
