use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};

fn least_cost(m: usize, grid: &[Vec<Option<usize>>]) -> Option<usize> {
    let mut done = vec![vec![[false; 2]; m + 1]; m + 1];
    let mut heap = BinaryHeap::new();
    heap.push(Reverse((0, 1, 1, grid[1][1]?)));
    while let Some(Reverse((cost, x, y, colour))) = heap.pop() {
        if (x, y) == (m, m) {
            return Some(cost);
        }
        if done[x][y][colour] {
            continue;
        }
        done[x][y][colour] = true;
        for (u, v) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if u < 1 || u > m || v < 1 || v > m {
                continue;
            }
            match grid[u][v] {
                Some(found) => heap.push(Reverse((cost + (found ^ colour), u, v, found))),
                None if grid[x][y].is_some() => heap.push(Reverse((cost + 2, u, v, colour))),
                None => {}
            }
        }
    }
    None
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let m = numbers[0];
    let mut grid = vec![vec![None; m + 1]; m + 1];
    for cell in numbers[2..].chunks(3) {
        grid[cell[0]][cell[1]] = Some(cell[2]);
    }
    match least_cost(m, &grid) {
        Some(cost) => println!("{}", cost),
        None => println!("-1"),
    }
}
