// Breadth-first search that follows each chain of flights to its end.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let position = 0;
const read = () => numbers[position++];
const DX = [-1, 1, 0, 0];
const DY = [0, 0, -1, 1];

function leastCost(n, m, flyer, start, target) {
  const cost = new Int32Array(n * m).fill(-1);
  cost[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    if (cell === target) return cost[cell];
    for (let i = 0; i < 4; i++) {
      let x = Math.floor(cell / m);
      let y = cell % m;
      for (let d = 1; d > 0; d = flyer[x * m + y]) {
        x = Math.max(0, Math.min(n - 1, x + DX[i] * d));
        y = Math.max(0, Math.min(m - 1, y + DY[i] * d));
      }
      const next = x * m + y;
      if (cost[next] !== -1) continue;
      cost[next] = cost[cell] + 1;
      queue.push(next);
    }
  }
  return "Impossible";
}

for (let n = read(); n !== 0; n = read()) {
  const m = read();
  const readCell = () => (read() - 1) * m + read() - 1;
  const flyer = new Int32Array(n * m);
  for (let k = read(); k > 0; k--) flyer[readCell()] = read();
  console.log(String(leastCost(n, m, flyer, readCell(), readCell())));
}
