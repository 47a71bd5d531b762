import fc from "fast-check";
import { afterAll, vi } from "vitest";
import { doChores } from "./after-file.js";

fc.configureGlobal({ seed: 20171111 });

afterAll(async () => {
  vi.useRealTimers();
  await doChores();
  vi.restoreAllMocks();
});
