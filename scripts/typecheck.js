// Checks the server's types as tsc does, and each template against its model. One load of the program serves both.
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { viewFaults } from "./views/check.js";
import { loadProgram } from "./views/program.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const program = loadProgram(`${root}tsconfig.json`, `${root}src/web/`);
const host = { getCurrentDirectory: () => root, getCanonicalFileName: String, getNewLine: () => "\n" };

const faults = [
  ...ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host).trimEnd()),
  ...viewFaults(program, `${root}views`).map((fault) => fault.replace(root, "")),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
