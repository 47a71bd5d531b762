// A server on the small fixture problems, which kills one of its pool's threads when asked to.
import { fileURLToPath } from "node:url";
import { startServer } from "../../../dist/src/cli/server.js";
import { openSite } from "../../../dist/src/cli/site.js";
import { TOOL_CACHE } from "../tool-cache.js";

const threads = new Set();
process.on("worker", (thread) => threads.add(thread.on("exit", () => threads.delete(thread))));
process.on("message", () => {
  const [thread] = threads;
  void thread?.terminate();
  process.send({ hit: thread !== undefined });
});
process.on("disconnect", () => process.exit());

const site = openSite(process.argv[2], {
  packageFolders: [fileURLToPath(new URL("../../fixtures/problems", import.meta.url))],
  judges: 2,
  runner: { cacheFolder: TOOL_CACHE, only: ["c"] },
});
const server = await startServer(site, { host: "127.0.0.1", port: Number(process.argv[3]) });
process.send({ port: server.port });
