import { shorterLists, smallerNumbers, withOneShrunk } from "assay-judge/kit";
import type { Payment } from "./payment.js";

const rising = (values: readonly number[]): number[] => [...values].sort((one, other) => one - other);

/** Changes the amount and every value alike; values that become equal merge. */
function mapped({ amount, values }: Payment, change: (number: number) => number): Payment {
  const changed = (number: number): number => Math.max(1, change(number));
  return { amount: changed(amount), values: [...new Set(values.map(changed))] };
}

/** The same shape in smaller numbers: 1, 2, 3… in the order of the old ones. */
function ranked(payments: readonly Payment[]): Payment[] {
  const numbers = rising([...new Set(payments.flatMap(({ amount, values }) => [amount, ...values]))]);
  return payments.map((payment) => mapped(payment, (number) => numbers.indexOf(number) + 1));
}

/** An amount is often paid with a few of one coin, and stays payable only if it falls along with that coin. */
function* withCoinAndAmountLowered({ amount, values }: Payment): Iterable<Payment> {
  for (const value of values) {
    for (const lower of smallerNumbers(value, 1)) {
      for (const used of new Set([1, 2, Math.floor(amount / value)])) {
        yield {
          amount: amount - used * (value - lower),
          values: values.map((old) => (old === value ? lower : old)),
        };
      }
    }
  }
}

function* smallerPayments(payment: Payment): Iterable<Payment> {
  const { amount, values } = payment;
  for (const fewer of shorterLists(values, 1)) yield { amount, values: fewer };
  for (const lower of smallerNumbers(amount, 1)) yield { amount: lower, values };
  for (const value of values) {
    const times = Math.floor((amount - 1) / value);
    for (const left of smallerNumbers(times, 0)) yield { amount: amount - (times - left) * value, values };
    const others = values.filter((other) => other !== value);
    yield { amount: amount - value, values: others };
    yield { amount: amount % value, values: others };
  }
  for (const lower of withOneShrunk(values, (value) => smallerNumbers(value, 1)))
    yield { amount, values: lower };
  yield* withCoinAndAmountLowered(payment);
  for (const used of [1, 2, 3]) yield { amount: amount - used, values: values.map((value) => value - 1) };
  yield { amount, values: rising(values) };
}

export function* shrink(payments: readonly Payment[]): Iterable<Payment[]> {
  yield* shorterLists(payments, 1);
  yield ranked(payments);
  for (const divisor of [10, 3, 2])
    yield payments.map((payment) => mapped(payment, (number) => Math.round(number / divisor)));
  yield* withOneShrunk(payments, smallerPayments);
  // A fault between cases may rest on a number that they share.
  for (const shared of new Set(payments.flatMap(({ amount, values }) => [amount, ...values]))) {
    for (const lower of smallerNumbers(shared, 1))
      yield payments.map((payment) => mapped(payment, (number) => (number === shared ? lower : number)));
  }
}

export function cases(payments: readonly Payment[]): string[] {
  return payments.map(({ amount, values }) => `${amount}: ${rising(values).join(" ")}`);
}
