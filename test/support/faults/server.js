// A server on the small fixture problems, which kills one of its pool's threads when asked to.
import { fileURLToPath } from "node:url";
import { startServer } from "../../../dist/src/cli/server.js";
import { openSite } from "../../../dist/src/cli/site.js";

const threads = new Set();
process.on("worker", (thread) => threads.add(thread.on("exit", () => threads.delete(thread))));
process.on("message", () => {
  const [thread] = threads;
  void thread?.terminate();
  process.send({ hit: thread !== undefined });
});
process.on("disconnect", () => process.exit());

const [dataFolder, port, cacheFolder] = process.argv.slice(2);
const site = openSite(dataFolder, {
  packageFolders: [fileURLToPath(new URL("../../fixtures/problems", import.meta.url))],
  judges: 2,
  runner: { cacheFolder, only: ["c"] },
});
const server = await startServer(site, { host: "127.0.0.1", port: Number(port) });
process.send({ port: server.port });
