import {
  arrow,
  axis,
  box,
  circle,
  eachCase,
  key,
  type Localized,
  label,
  linesShown,
  type Picture,
  type Shape,
  sentences,
  words,
} from "assay-judge/kit";
import { LIMITS, type Payment } from "./payment.js";

const CELL = 42;
const COIN = 46;
const WHOLE_STRIP = 11;
const MOST_APART = 6;

const legend = [
  key("circle", "chosen", words("Coin used", "用到的硬幣", "用到的硬币")),
  key("circle", "plain", words("Not used", "沒用到", "没用到")),
  key(
    "box",
    "reached",
    words(
      "Payable; below it, the fewest coins",
      "湊得出的金額，下方是最少枚數",
      "凑得出的金额，下方是最少枚数",
    ),
  ),
  key("box", "missing", words("Unpayable", "湊不出", "凑不出")),
  key("box", "goal", words("To pay", "要付的金額", "要付的金额")),
];

/** The fewest coins for each amount, far enough to pass a payable one above the amount asked. */
function table({ amount, values }: Payment): number[] {
  const fewest = [0];
  for (let sum = 1; sum <= amount + LIMITS.value; sum++)
    fewest.push(1 + Math.min(...values.map((value) => fewest[sum - value] ?? Infinity)));
  return fewest;
}

/** The coins of a best payment, largest first; none if there is no payment. */
function bestCoins({ amount, values }: Payment, fewest: number[]): number[] {
  const coins: number[] = [];
  let left = fewest[amount] === Infinity ? 0 : amount;
  for (const value of values.toSorted((one, other) => other - one)) {
    for (; fewest[left - value] === fewest[left]! - 1; left -= value) coins.push(value);
  }
  return coins;
}

/** The coins one by one or, if they are many, in a pile for each value. */
function piles(coins: number[]): { term: string; from: number; to: number }[] {
  const apart = coins.length <= MOST_APART;
  let paid = 0;
  return (apart ? coins : [...new Set(coins)]).map((value) => {
    const count = apart ? 1 : coins.filter((coin) => coin === value).length;
    const from = paid;
    paid += count * value;
    return { term: count > 1 ? `${value} × ${count}` : `${value}`, from, to: paid };
  });
}

function whyNot(amount: number, below: number, above: number): Localized {
  return words(
    `${amount} cannot be paid: the nearest payable amounts are ${below} and ${above}.`,
    `湊不出 ${amount}：最接近的是 ${below} 和 ${above}。`,
    `凑不出 ${amount}：最接近的是 ${below} 和 ${above}。`,
  );
}

function drawPayment(payment: Payment): Picture {
  const { amount, values } = payment;
  const fewest = table(payment);
  const chosen = bestCoins(payment, fewest);
  const used = piles(chosen);
  const below = fewest.findLastIndex((count, sum) => sum <= amount && count < Infinity);
  const above = fewest.findIndex((count, sum) => sum >= amount && count < Infinity);
  const amounts = linesShown(0, above, WHOLE_STRIP, [below, amount, ...used.map(({ to }) => to)]);
  const { at, gaps } = axis(amounts, CELL);

  const shapes: Shape[] = values.flatMap((value, index) => {
    const x = (at(0) + at(above) + COIN * (2 * index + 1 - values.length)) / 2;
    const times = chosen.filter((coin) => coin === value).length;
    const y = used.length > 0 ? -112 : -56;
    const coin = circle(times ? "chosen" : "plain", [x, y], 20, value);
    return times ? [coin, label("strong", [x, y + 32], `× ${times}`)] : coin;
  });
  for (const sum of amounts) {
    const payable = fewest[sum]! < Infinity;
    shapes.push(box(payable ? "reached" : "missing", [at(sum), 0], CELL - 4, 32, sum));
    if (payable) shapes.push(label("note", [at(sum), 28], fewest[sum]!));
  }
  shapes.push(box("goal", [at(amount), 0], CELL - 4, 32), ...gaps.map((x) => label("note", [x, 0], "⋯")));
  for (const { from, to } of used) {
    shapes.push(
      arrow("step", [at(from) + 4, -20], [at(to) - 4, -20], { bend: 14 }),
      label("note", [(at(from) + at(to)) / 2, -46], `+${to - from}`),
    );
  }

  const count = fewest[amount];
  const sum = `${amount} = ${used.map(({ term }) => term).join(" + ")}`;
  const caption =
    used.length > 0
      ? words(
          `${sum} (${count} ${count === 1 ? "coin" : "coins"}).`,
          `${sum}，共 ${count} 枚。`,
          `${sum}，共 ${count} 枚。`,
        )
      : whyNot(amount, below, above);
  const coins = words(
    `Coins of ${values.join(", ")}.`,
    `面額有 ${values.join("、")}。`,
    `面值有 ${values.join("、")}。`,
  );
  return { shapes, caption, legend, description: sentences(coins, caption) };
}

export const draw = eachCase(drawPayment);
