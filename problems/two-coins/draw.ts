import { type AreaRole, box, key, label, type Picture, type Shape, sentences, words } from "assay-judge/kit";

const LARGEST_IN_TABLE = 13;
const NEIGHBOURS = 3n;

/** The x with value × x ≡ 1, for coprime numbers. */
function inverse(value: bigint, modulus: bigint): bigint {
  return value === 1n ? 1n : modulus - (inverse(modulus % value, value) * modulus - 1n) / value;
}

/** Every amount, in a row for each remainder modulo the smaller coin. */
function table(small: number, large: number, answer: number): Shape[] {
  const shapes: Shape[] = [];
  const columns = Math.floor(answer / small) + 3;
  for (let coins = 0; coins < small; coins++) {
    const first = coins * large;
    for (let column = 0, row = first % small; column < columns; column++) {
      const amount = column * small + row;
      const role: AreaRole = amount < first ? "missing" : amount === first ? "chosen" : "reached";
      shapes.push(box(role, [column * 38, row * 34], 34, 30, amount));
      if (amount === answer) shapes.push(box("goal", [column * 38, row * 34], 34, 30));
    }
  }
  return shapes;
}

/** The amounts next to the answer, each with the coins that pay it. */
function neighbourhood(a: bigint, b: bigint, answer: bigint): Shape[] {
  const shapes: Shape[] = [];
  const width = 24 + 9.5 * String(answer + NEIGHBOURS).length;
  for (let amount = answer - NEIGHBOURS, y = 0; amount <= answer + NEIGHBOURS; amount++, y += 34) {
    const ofA = (amount * inverse(a % b, b)) % b;
    const ofB = (amount - ofA * a) / b;
    shapes.push(box(ofB < 0n ? "missing" : "reached", [-width / 2, y], width, 30, amount));
    if (ofB >= 0n) shapes.push(label("note", [24 + width * 0.4, y], `${ofA}a + ${ofB}b`));
    if (amount === answer) shapes.push(box("goal", [-width / 2, y], width, 30));
  }
  return shapes;
}

export function draw([a, b]: readonly [number, number]): Picture {
  const [small, large] = [Math.min(a, b), Math.max(a, b)];
  const answer = BigInt(a) * BigInt(b) - BigInt(a + b);
  const whole = large <= LARGEST_IN_TABLE;
  const shapes = whole ? table(small, large, Number(answer)) : neighbourhood(BigInt(a), BigInt(b), answer);
  const unpaid = shapes
    .flatMap((shape) => (shape.role === "missing" ? [BigInt(shape.text!)] : []))
    .sort((one, other) => Number(one - other));
  const caption = words(
    `With a = ${a} and b = ${b}, every amount above ${answer} can be paid.`,
    `a = ${a}、b = ${b} 時，大於 ${answer} 的金額都付得出來。`,
    `a = ${a}、b = ${b} 时，大于 ${answer} 的金额都付得出来。`,
  );
  const from = whole ? 0n : answer - NEIGHBOURS;
  return {
    shapes,
    caption,
    description: sentences(
      caption,
      words(
        `From ${from} on, these cannot: ${unpaid.join(", ")}.`,
        `從 ${from} 起，付不出來的有：${unpaid.join("、")}。`,
        `从 ${from} 起，付不出来的有：${unpaid.join("、")}。`,
      ),
    ),
    legend: [
      key("box", "chosen", words(`Coins of ${large} alone`, `只用面額 ${large}`, `只用面值 ${large}`)),
      key("box", "reached", words("Payable", "付得出來", "付得出来")),
      key("box", "missing", words("Unpayable", "付不出來", "付不出来")),
      key("box", "goal", words("The answer", "答案", "答案")),
    ],
  };
}
