// Express and nothing else, sending the body that the parent process last gave it.
import express from "express";

let reply;
process.on("message", (given) => {
  reply = given;
  process.send("ready");
});
const server = express()
  .set("etag", false)
  .get("/", (_request, response) => response.set(reply.headers).send(reply.body))
  .listen(0, "127.0.0.1", () => process.send(server.address().port));
