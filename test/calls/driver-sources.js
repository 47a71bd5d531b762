// The same functions in each language. `right` writes each in another of the ways that students do.
// In `faulty`, line 3 crashes, and each function has the slip that drivers.slow.test.js expects of it.

export const SOURCES = {
  javascript: {
    right: `"use strict";
const Buffer = "mine", leftOver = require("fs").readFileSync(0, "utf8");
console.log("loaded");
function median(xs) {
  const s = [...xs].sort((a, b) => a - b), n = s.length;
  return n % 2 ? s[n >> 1] : (s[n / 2 - 1] + s[n / 2]) / 2;
}
const twice = (n) => n * 2n;
exports.shout = function (text) { return text + "!"; };
let evens = xs => xs.filter((x) => x % 2 === 0);
class Solution { flip(grid) { return grid.map((row) => [...row].reverse()); } }
module.exports.has = (words, word) => words.includes(word);
function reverse(xs) { xs.reverse(); }
let calls = 0;
async function count(step = 1) { process.stdout.write("counting"); return calls += step; }
`,
    faulty: `export function median(xs) { console.log(2); }
export const evens = (xs) =>
  xs.none.length;
function Shout(text) { return text; }
export default function has(words) { return true; }
function flip(grid) { console.log("l0"); process.exit(0); }
function count(step) { if (step < 0) throw new RangeError("no"); return step; }
function reverse(xs) { xs.sort(); }
function twice(n) { return Number(n) * 2; }`,
    broken: "function median(xs) {\n  return 1 +* 2;\n}",
  },
  typescript: {
    right: `import { inspect } from "node:util";
export function median(xs: readonly number[]): number {
  const s = [...xs].sort((a, b) => a - b), n = s.length;
  return n % 2 ? s[n >> 1] : (s[n / 2 - 1] + s[n / 2]) / 2;
}
const twice = (n: bigint): bigint => n * 2n;
export const shout: (text: string) => string = (text) => text + "!";
export default function evens(xs: Array<number>) { return xs.filter((x) => x % 2 === 0); }
function flip<T>(grid: T[][]): T[][] { return grid.map((row) => [...row].reverse()); }
const has = function (words: string[], word: string) { return words.includes(word); };
function reverse(xs: number[]): void { xs.reverse(); }
let calls = 0;
function count(step: number) { console.log(inspect("counting")); return calls += step; }
`,
    faulty: `function median(xs: number[]) { console.log(2); }
const evens = (xs: any) =>
  xs.none.length;
function Shout(text: string) { return text; }
function has(words: string[]) { return true; }
function flip(grid: number[][]) { console.log("l0"); process.exit(0); }
function count(step: number) { if (step < 0) throw new RangeError("no"); return step; }
module.exports = { reverse(xs: number[]) { xs.sort(); } };
function twice(n: bigint) { return Number(n) * 2; }`,
    broken: "function median(xs: number[]) {\n  return 1 +* 2;\n}",
  },
  cpp: {
    right: `#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
using row = vector<int>;
#define size sz
double median(row xs) {
  sort(xs.begin(), xs.end());
  int n = xs.end() - xs.begin();
  return n % 2 ? xs[n / 2] : (xs[n / 2 - 1] + xs[n / 2]) / 2.0;
}
static ll twice(const ll &n) { return 2 * n; }
const string mark = "!";
auto shout(const std::string &text) -> string { return text + mark; }
namespace mine { template <class T> vector<T> evens(const vector<T> &xs) {
  vector<T> kept;
  for (T x : xs) if (x % 2 == 0) kept.push_back(x);
  return kept;
} }
class Solution { public:
  vector<vector<int>> flip(vector<vector<int>> grid) { for (auto &r : grid) std::reverse(r.begin(), r.end()); return grid; }
};
bool has(vector<string> &words, string word, int from) { return find(words.begin() + from, words.end(), word) != words.end(); }
bool has(vector<string> &words, string word) { return has(words, word, 0); }
void reverse(int xs[], int n) { std::reverse(xs, xs + n); }
int calls;
int count(int step, int unused = 0) { cout << "counting"; return calls += step; }
#define int long long
signed main() { for (;;) cin >> calls; }
`,
    faulty: String.raw`#include <vector>
#include <stdexcept>
std::vector<int> evens(std::vector<int> xs) { return {xs.at(99)}; }
#include <cstdio>
#include <cstdlib>
double median(std::vector<long long> xs) { std::printf("2\n"); }
std::string Shout(std::string text) { return text; }
bool has(std::vector<std::string> words) { return true; }
std::vector<std::vector<int>> flip(const std::vector<std::vector<int>> &) { puts("l0"); exit(0); return {}; }
struct Negative : std::invalid_argument { Negative() : invalid_argument("no") {} };
int count(int step) { if (step < 0) throw Negative(); return step; }
void reverse(std::vector<int> xs) { xs.clear(); }
int twice(int n) { return 2 * n; }`,
    broken: "double median(int x) {\n  return y;\n",
  },
  java: {
    right: `package week.one;
import java.util.*;
public class Exercises {
  public static double median(int[] xs) {
    int[] s = xs.clone();
    Arrays.sort(s);
    return (s[(s.length - 1) / 2] + s[s.length / 2]) / 2.0;
  }
  private static long twice(long n) { return 2 * n; }
  @SuppressWarnings({"unused"})
  public String shout(final String text) { return text + "!"; }
  static List<Integer> evens(ArrayList<Integer> xs) { return xs.stream().filter(x -> x % 2 == 0).collect(java.util.stream.Collectors.toList()); }
  static List<List<Integer>> flip(List<List<Integer>> grid) throws Exception {
    List<List<Integer>> all = new ArrayList<>();
    for (List<Integer> row : grid) { all.add(new ArrayList<>(row)); Collections.reverse(all.get(all.size() - 1)); }
    return all;
  }
  static boolean has(String words[], String word, int from) { return Arrays.asList(words).indexOf(word) >= from; }
  static boolean has(String words[], String word) { return has(words, word, 0); }
  public static void main(String[] args) { new Scanner(System.in).nextInt(); }
}
class Method {
  static int calls;
  void reverse(List<Integer> xs) { Collections.reverse(xs); }
  int count(int step) { System.out.print("counting"); return calls += step; }
}
`,
    faulty: `import java.util.*;
static int[] evens(int[] xs) {
  return new int[] {xs[99]};
}
void median(long[] xs) { System.out.println(2); }
String Shout(String text) { return text; }
boolean has(String[] words) { return true; }
int[][] flip(int[][] grid) { System.out.println("l0"); System.exit(0); return grid; }
int count(int step) { if (step < 0) throw new NumberFormatException(); return step; }
void reverse(int[] xs) { Arrays.sort(xs); }
int twice(int n) { return 2 * n; }`,
    broken: "class A { double median(int[] xs) {\n  return y;\n} }",
  },
  c: {
    right: `#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef long long ll;
static int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
double median(const int *xs, size_t n) {
  int s[n];
  qsort(memcpy(s, xs, sizeof s), n, sizeof *s, order);
  return (s[(n - 1) / 2] + s[n / 2]) / 2.0;
}
inline ll twice(ll n) { return 2 * n; }
const char *shout(char text[]) { static char all[99]; sprintf(all, "%s!", text); return all; }
int *evens(int xs[], int n, int *count) {
  int *kept = malloc(n * sizeof *kept);
  for (int i = 0; i < n; i++) if (xs[i] % 2 == 0) kept[(*count)++] = xs[i];
  return kept;
}
int **flip(int **grid, int rows, int *widths, int *height, int **sizes) {
  int **all = malloc(rows * sizeof *all);
  for (int r = 0; r < rows; r++) {
    all[r] = malloc(widths[r] * sizeof(int));
    for (int c = 0; c < widths[r]; c++) all[r][c] = grid[r][widths[r] - 1 - c];
  }
  *height = rows;
  *sizes = widths;
  return all;
}
static bool has(char *words[], int n, const char *word) { return n > 0 && (!strcmp(*words, word) || has(words + 1, n - 1, word)); }
void reverse(int n, int xs[n]) { for (int i = 0; i < n / 2; i++) { int x = xs[i]; xs[i] = xs[n - 1 - i]; xs[n - 1 - i] = x; } }
int write;
int count(int step) { printf("counting"); return write += step; }
int main(void) { for (;;) getchar(); }
`,
    faulty: String.raw`#include <stdio.h>
#include <stdlib.h>
int *evens(int *xs, int n, int *size) { *size = *(int *volatile)0; return xs; }
double median(long long xs[], int n) { printf("2\n"); }
char *Shout(char *text) { return text; }
int has(char **words) { return 1; }
int **flip(int **grid, int n, int *sizes, int *size, int **out) { puts("l0"); exit(0); return grid; }
int count(int step) { return step; }
void reverse(int *xs, int n) {}
int twice(int n) { return 2 * n; }`,
    broken: "double median(int *xs, int n) {\n  return y;\n",
  },
};
