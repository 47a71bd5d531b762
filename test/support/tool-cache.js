import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";

/** Shared by all tests and kept between runs, so that the precompiled header is built once. */
export const TOOL_CACHE = join(tmpdir(), `assay-test-cache-${userInfo().uid}`);
