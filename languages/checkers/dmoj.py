"""The checkers of a problem from DMOJ that no comparison of Assay's equals.

dmoj.py INPUT OUTPUT ANSWER NAME [SETTINGS]

NAME is a built-in checker, or a module beside this file with a `check` function. SETTINGS is
JSON in hexadecimal: its keyword arguments. With `whole` among them, an output that does not
pass earns nothing, as when it cuts a batch short.
"""
import json
import runpy
import sys
import types
from fractions import Fraction
from pathlib import Path


class CheckerResult:
    def __init__(self, passed, points, feedback=None, extended_feedback=None):
        self.passed, self.points = passed, points
        self.feedback, self.extended_feedback = feedback, extended_feedback


def utf8bytes(text):
    return text.encode() if isinstance(text, str) else text


def utf8text(data, errors="strict"):
    return data.decode("utf-8", errors) if isinstance(data, bytes) else data


def all_lines(data):
    return data.replace(b"\r", b"\n").split(b"\n")


def lines(data):
    return [line for line in all_lines(data) if line]


def words_by_line(data):
    return [line.split() for line in lines(data) if line.strip()]


def standard(output, answer, **_):
    return words_by_line(output) == words_by_line(answer)


def identical(output, answer, **_):
    return output == answer


def floats(output, answer, precision=6, error_mode="default", **_):
    margin = 10 ** -int(precision)

    def agree(given, wanted):
        try:
            number = float(wanted)
        except ValueError:
            return given == wanted
        scale = {"absolute": 1, "relative": abs(number), "default": max(1, abs(number))}[error_mode]
        try:
            return abs(float(given) - number) <= margin * scale
        except ValueError:
            return False

    shapes = [[len(line) for line in words_by_line(data)] for data in (output, answer)]
    return shapes[0] == shapes[1] and all(map(agree, output.split(), answer.split()))


def easy(output, answer, **_):
    given, wanted = (sorted(b"".join(data.lower().split())) for data in (output, answer))
    return given == wanted


def rstripped(output, answer, filter_new_line=False, **_):
    split = lines if filter_new_line else all_lines
    return [line.rstrip() for line in split(output)] == [line.rstrip() for line in split(answer)]


def in_any_order(output, answer, split_on="lines", **_):
    if split_on == "whitespace":
        return sorted(output.split()) == sorted(answer.split())
    return sorted(map(bytes.split, lines(output))) == sorted(map(bytes.split, lines(answer)))


def linecount(output, answer, point_value, **_):
    given, wanted = lines(output), lines(answer)
    if len(given) > len(wanted) or not wanted:
        return not given
    right = sum(one.strip() == other.strip() for one, other in zip(given, wanted))
    return CheckerResult(right == len(wanted), point_value * right / len(wanted), f"{right} / {len(wanted)}")


def linematches(output, answer, point_value, point_distribution=(1,), filler_lines_required=True, **_):
    given, wanted = lines(output), lines(answer)
    if len(wanted) != len(point_distribution):
        raise ValueError("point_distribution must have a number for each line of the answer")
    if filler_lines_required and len(given) != len(wanted):
        return False
    earned = sum(worth for one, other, worth in zip(given, wanted, point_distribution) if one == other)
    return CheckerResult(earned > 0, point_value * earned / sum(point_distribution))


BUILT_IN = {
    **{check.__name__: check for check in (standard, identical, floats, easy, rstripped, linecount, linematches)},
    "floatsabs": lambda output, answer, **settings: floats(output, answer, error_mode="absolute", **settings),
    "floatsrel": lambda output, answer, **settings: floats(output, answer, error_mode="relative", **settings),
    "sorted": in_any_order,
    "unordered": lambda output, answer, **_: in_any_order(output, answer, "whitespace"),
}


def offer(name, **members):
    """Lets a problem's own checker import this part of DMOJ."""
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def own_checker(name):
    for package in ("dmoj", "dmoj.utils", "dmoj.checkers"):
        offer(package)
    offer("dmoj.result", CheckerResult=CheckerResult)
    offer("dmoj.utils.unicode", utf8bytes=utf8bytes, utf8text=utf8text)
    for known, check in BUILT_IN.items():
        def called(process_output, judge_output, check=check, **settings):
            return check(utf8bytes(process_output), utf8bytes(judge_output), **settings)

        offer(f"dmoj.checkers.{known}", check=called)
    return runpy.run_path(str(Path(__file__).with_name(name)))["check"]


def main(input_path, output_path, answer_path, name, written="7b7d"):
    given, output, answer = (Path(path).read_bytes() for path in (input_path, output_path, answer_path))
    settings = {"point_value": 1, "judge_input": given, **json.loads(bytes.fromhex(written))}
    whole, full = settings.pop("whole", False), settings["point_value"]
    check = BUILT_IN.get(name) or own_checker(name)
    try:
        result = check(output, answer, **settings)
    except UnicodeDecodeError:
        result = False
    if not isinstance(result, CheckerResult):
        result = CheckerResult(bool(result), full if result else 0)
    print(*(utf8text(words, "replace") for words in (result.feedback, result.extended_feedback) if words), sep="\n")
    share = Fraction(result.points / full).limit_denominator(10**9) if full else Fraction(bool(result.passed))
    if not result.passed and (whole or share == 0):
        return 1
    if share == 1:
        return 0
    print(f"partial {share.numerator}/{share.denominator}", file=sys.stderr)
    return 7


sys.exit(main(*sys.argv[1:]))
