import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "assay-judge/kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.js"],
    maxWorkers: "100%",
    setupFiles: ["test/support/seed.js"],
    // These only catch hangs; speed is measured in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
