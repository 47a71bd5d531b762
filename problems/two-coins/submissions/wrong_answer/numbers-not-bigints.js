// Uses ordinary numbers, which are doubles.
const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(String(a * b - a - b));
