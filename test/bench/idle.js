// The server's resident memory after its first start, which builds every test, and a look at each problem.
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "./support/server.js";

const REST_MS = 30_000;

export default function measure() {
  return withServer(async ({ url, api, residentMiB }) => {
    for (const { slug } of (await api("GET", "/problems")).problems)
      await (await fetch(`${url}/problems/${slug}`)).text();
    await sleep(REST_MS);
    return [{ name: "idle server, resident memory", measured: residentMiB(), unit: "MiB", target: 150 }];
  });
}
