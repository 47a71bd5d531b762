/** Each test's name and values occur nowhere else, so that a page can be searched for them. */
export const MEDIAN_TESTS = `import unittest
from median import median


class MedianTest(unittest.TestCase):
    def test_odd(self):
        self.assertEqual(median([3, 1, 2]), 2)

    def test_even(self):
        self.assertEqual(median([7001, 7002]), 7001.5)

    def test_negative(self):
        self.assertEqual(median([-9003, -9001, -9002]), -9002)
`;

export const MEDIAN = `def median(xs):
    xs = sorted(xs)
    middle = len(xs) // 2
    return xs[middle] if len(xs) % 2 else (xs[middle - 1] + xs[middle]) / 2
`;

/** Fails only test_even. */
export const UPPER_MEDIAN = "def median(xs):\n    return sorted(xs)[len(xs) // 2]\n";

/** Fails every test, and prints what each gave it. */
export const TELLING = 'def median(xs):\n    print("given", xs)\n    return str(xs)\n';
