# What the editor opens with, by role and convention, then by language. Together they make one small
# problem: add up n numbers. Any other language opens with a student's starter. They hold no
# comments, since the page says how each is called, in the reader's language.
solver: &solver
  python3: |
    n = int(input())
    print(sum(map(int, input().split())))
  cpp: |
    #include <iostream>

    int main() {
        long long n, sum = 0;
        std::cin >> n;
        for (long long value; n-- && std::cin >> value;) sum += value;
        std::cout << sum << "\n";
    }
solution accepted: *solver
generator:
  python3: |
    import random
    import sys

    seed, size = int(sys.argv[1]), int(sys.argv[2])
    random.seed(seed)
    print(size)
    print(*(random.randint(-100, 100) for _ in range(size)))
  cpp: |
    #include <iostream>
    #include <random>
    #include <string>

    int main(int, char** argv) {
        std::mt19937_64 random(std::stoll(argv[1]));
        int size = std::stoi(argv[2]);
        std::cout << size << "\n";
        for (int i = 1; i <= size; i++) std::cout << int(random() % 201) - 100 << " \n"[i == size];
    }
validator plain:
  python3: |
    import sys

    n, *values = map(int, sys.stdin.read().split())
    if not 1 <= n <= 1000 or len(values) != n:
        sys.exit("there must be n numbers, and n is from 1 to 1000")
  cpp: |
    #include <iostream>

    int main() {
        long long n = 0, count = 0;
        std::cin >> n;
        for (long long value; std::cin >> value;) count++;
        if (1 <= n && n <= 1000 && count == n) return 0;
        std::cerr << "there must be n numbers, and n is from 1 to 1000\n";
        return 1;
    }
validator icpc:
  python3: |
    import sys

    n, *values = map(int, sys.stdin.read().split())
    sys.exit(42 if len(values) == n else "there must be n numbers")
checker icpc:
  python3: |
    import sys

    expected = open(sys.argv[2], "rb").read().split()
    actual = sys.stdin.buffer.read().split()
    sys.exit(42 if sorted(actual) == sorted(expected) else 43)
  cpp: |
    #include <fstream>
    #include <iostream>

    int main(int, char** argv) {
        std::ifstream input(argv[1]), answer(argv[2]);
        long long expected, actual;
        answer >> expected;
        return std::cin >> actual && actual == expected ? 42 : 43;
    }
checker testlib:
  python3: |
    import sys

    actual, expected = (open(path, "rb").read().split() for path in sys.argv[2:4])
    if sorted(actual) != sorted(expected):
        print("wrong answer: other numbers were expected", file=sys.stderr)
        sys.exit(1)
  cpp: |
    #include "testlib.h"

    int main(int argc, char** argv) {
        registerTestlibCmd(argc, argv);
        long long expected = ans.readLong(), actual = ouf.readLong();
        if (actual != expected) quitf(_wa, "expected %lld, got %lld", expected, actual);
        quitf(_ok, "the sum is right");
    }
checker hustoj:
  python3: |
    import sys

    expected, actual = (open(path, "rb").read().split() for path in sys.argv[2:4])
    sys.exit(0 if sorted(actual) == sorted(expected) else 1)
  cpp: |
    #include <fstream>

    int main(int, char** argv) {
        std::ifstream input(argv[1]), answer(argv[2]), output(argv[3]);
        long long expected, actual;
        answer >> expected;
        return output >> actual && actual == expected ? 0 : 1;
    }
interactor icpc:
  python3: |
    import sys

    secret = int(open(sys.argv[1]).read())
    try:
        for _ in range(10):
            guess = int(input())
            print("correct" if guess == secret else "higher" if guess < secret else "lower", flush=True)
            if guess == secret:
                sys.exit(42)
    except (EOFError, ValueError, BrokenPipeError):
        pass
    sys.exit(43)
interactor testlib:
  cpp: |
    #include "testlib.h"
    #include <iostream>

    int main(int argc, char** argv) {
        registerInteraction(argc, argv);
        int secret = inf.readInt();
        for (int turn = 0; turn < 10; turn++) {
            int guess = ouf.readInt();
            std::cout << (guess == secret ? "correct" : guess < secret ? "higher" : "lower") << std::endl;
            if (guess == secret) quitf(_ok, "found");
        }
        quitf(_wa, "too many guesses");
    }
