export { defineProblem, type Generator, type ProblemDefinition } from "./define.js";
export { Random } from "./random.js";
export { Reader } from "./reader.js";
export * from "./shapes.js";
export * from "./shrink.js";
export { lines } from "./write.js";
