// The answer, ab - a - b, needs 64 bits.
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let coins: Vec<i64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (a, b) = (coins[0], coins[1]);
    println!("{}", a * b - a - b);
}
