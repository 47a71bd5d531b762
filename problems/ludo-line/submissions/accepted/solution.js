const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, s, t] = numbers;
const a = [0].concat(numbers.slice(3));

const moves = new Int32Array(n + 1).fill(-1);
moves[s] = 0;
const queue = [s];
for (const i of queue) {
  for (const j of [i - a[i], i + a[i]]) {
    if (j < 1 || j > n || moves[j] !== -1) continue;
    moves[j] = moves[i] + 1;
    queue.push(j);
  }
}
console.log(String(moves[t]));
