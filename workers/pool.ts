import { Console } from "node:console";

// What an author logs while debugging must not end up in the input or answer that a command prints.
globalThis.console = new Console(process.stderr);

export { carryOut as default } from "../src/pool/jobs.js";
