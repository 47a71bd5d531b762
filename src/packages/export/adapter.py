"""An ICPC output validator that calls the checker and interactor named in adapter.json.

adapter.py INPUT ANSWER FEEDBACK_FOLDER MODE POINTS [args ARGUMENT...]
adapter.py INPUT ANSWER FEEDBACK_FOLDER [termsN]

MODE is "partial" where a part of the marks counts, else "whole" or "sample". POINTS is
what an absolute score is a part of. ARGUMENTs replace those in adapter.json.

The second form is for an adapter.json with "terms": entry N is what the test is worth, then
the words from MODE on. DOMjudge gives an interactor no N, so "inputs" has it by SHA-256.
"""
import hashlib
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

HERE = Path(__file__).resolve().parent
SETTINGS = json.loads((HERE / "adapter.json").read_text("utf-8"))
INPUT, ANSWER, FEEDBACK, *WORDS = sys.argv[1:]
WORTH = None
if "terms" in SETTINGS:
    if WORDS:
        number = int(WORDS[0][len("terms"):])
    else:
        number = SETTINGS.get("inputs", {}).get(hashlib.sha256(Path(INPUT).read_bytes()).hexdigest(), 0)
    WORTH, *WORDS = SETTINGS["terms"][number]
MODE, POINTS = WORDS[0], float(WORDS[1])
LEMON_FULL = int(POINTS) if POINTS.is_integer() and POINTS > 1 else 100
ARGUMENTS = {
    "icpc": ["input", "answer", "./"],
    "testlib": ["input", "user_out", "answer"],
    "hustoj": ["input", "answer", "user_out"],
    "qduoj": ["input", "user_out"],
    "lemon": ["input", "user_out", "answer", str(LEMON_FULL), "score", "message"],
    "syzoj": [],
}
TESTLIB_LINE = re.compile(
    r"^(?:ok|wrong answer|wrong output format|unexpected eof|(FAIL)|points (\S+)|partially correct \((\d+)\))(?= |$)",
    re.M,
)
POINTS_ANYWHERE = re.compile(r"points ([\d.eE+-]+)(?=\s|$)")
HYDRO_SCORE = re.compile(r"\s*(?:status\(\d+\)\s*)?score\((\d+)\)")
UNCAUGHT = re.compile(r"^(?:Traceback \(most recent call last\)|Exception in thread |Node\.js v\d)", re.M)
NUMBER = re.compile(rb"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")


def written(name):
    return Path(name).read_text("utf-8", "replace").strip() if Path(name).exists() else None


def part_of(text, scale):
    value = float(text)
    if scale == "absolute" and (MODE == "sample" or POINTS == 0):
        return float(value > 0)
    most = {"absolute": POINTS, "fraction": 1, "either": 100 if value > 1 else 1}.get(scale, scale)
    if not float(most).is_integer() and abs(value / most - 1) <= 1e-5:
        return 1
    if not 0 <= value <= most:
        sys.exit(f"The score {text} is not between 0 and {most}.")
    return value / most


def hydro_credit(convention, status, printed, errors):
    """As Hydro's judge reads a checker: in whole points, and testlib's by its words alone."""
    full = POINTS if POINTS > 1 else 100

    def whole(share):
        return min(1, max(0, math.floor(full * share + 1e-9) / full)) if share < 1 else 1

    if convention in ("hustoj", "qduoj"):
        return int(status == 0)
    if convention == "icpc" and status in (42, 43):
        return 1 if status == 42 else min(0.9999, max(0, float(written("score.txt") or 0) / full))
    if convention in ("lemon", "syzoj") and status == 0:
        return whole(float(written("score") or 0) / LEMON_FULL if convention == "lemon" else float(printed or 0) / 100)
    if convention == "testlib" and (errors or status == 0):
        line = TESTLIB_LINE.search(errors)
        if not line:
            return 0
        ordered = HYDRO_SCORE.match(errors, line.end())
        if ordered and (MODE != "sample" or int(ordered[1]) == 0):
            return min(1, int(ordered[1]) / full)
        share = 1 if line[0] == "ok" else float(line[2] or line[3] or 0)
        return whole(share / 100 if share > 1 else share)
    sys.exit(f"The {convention} program ended with status {status}: {errors}")


def dmoj_credit(convention, status, printed, errors):
    """As DMOJ's judge reads a bridged checker. None where that is as the convention has it."""
    if convention == "hustoj" and status in (0, 1):
        numbers = [float(line) if NUMBER.fullmatch(line.strip().encode()) else 0 for line in printed.split("\n")]
        return next((part_of(a / b, 1) for a, b in zip(numbers, numbers[1:]) if b and a / b > 0), None)
    partial = re.search(r"^partial (\d+)/(\d*[1-9]\d*)$", errors, re.M)
    if convention == "testlib" and status == 7:
        return part_of(partial[1], int(partial[2])) if partial else part_of(POINTS_ANYWHERE.findall(errors)[0], "absolute")
    return None


def uoj_credit(errors):
    """As UOJ's judge reads a checker: by its first word, and in whole points."""
    verdict, *rest = errors.split()
    full = int(POINTS) if POINTS.is_integer() and POINTS > 1 else 100
    return part_of(math.floor(100 * float(rest[0]) + 0.5) * full // 100, full) if verdict == "points" else int(verdict == "ok")


def credit_of(jury, status, printed, errors):
    """From 0 to 1. Whatever is not plainly a verdict ends the adapter as a judge error."""
    convention, scores = jury["convention"], jury.get("scores")
    if scores == "hydro":
        return hydro_credit(convention, status, printed, errors)
    if scores == "uoj" and status >= 0:
        return uoj_credit(errors)
    if scores == "syzoj" and status >= 0:
        score = printed if convention == "syzoj" else written("score.txt")
        return 0 if float(score) == -1 else part_of(score, 100)
    if scores == "dmoj":
        credit, scores = dmoj_credit(convention, status, printed, errors), None
        if credit is not None:
            return credit
    line = TESTLIB_LINE.search(errors)
    failed, points, part = line.groups() if line else (None, None, None)
    broken = status < 0 or (status != 0 and (failed if line else UNCAUGHT.search(errors)))
    if convention == "icpc" and status in (42, 43):
        score, multiplier = written("score.txt"), written("score_multiplier.txt")
        if status == 43 or MODE == "sample" or (score is None and multiplier is None):
            return int(status == 42)
        return part_of(multiplier, "fraction") if score is None else part_of(score, scores or "absolute")
    if convention == "testlib":
        if part is not None and status == int(part) % 256:
            return part_of(part, 100 if scores in (None, "fraction") else scores)
        if status == 7:
            return part_of(points or POINTS_ANYWHERE.findall(errors)[-1], scores or "fraction")
        if status in (0, 1, 2, 4, 8) and not broken:
            return int(status == 0)
    if (convention == "hustoj" or (convention == "qduoj" and status != 255)) and not broken:
        return int(status == 0)
    if convention == "lemon" and status == 0:
        return part_of(written("score"), LEMON_FULL)
    if convention == "syzoj" and status == 0:
        return part_of(printed, 100)
    sys.exit(f"The {convention} program ended with status {status}: {errors}")


def call(role, **streams):
    jury = SETTINGS[role]
    command = [word.replace("$here", str(HERE)) for word in jury["run"]]
    own = WORDS[3:] if len(WORDS) > 2 else jury["args"]
    if jury.get("scores") == "hydro":
        # Hydro gives it variables for arguments, and its own files in the working folder.
        os.environ.update({"HYDRO_TESTCASE": "1", **dict(word.split("=", 1) for word in own if "=" in word)})
        own = []
        shutil.copytree(HERE / role, ".", dirs_exist_ok=True)
    usual = ARGUMENTS[jury["convention"]]
    if jury.get("scores") == "dmoj":
        usual = [] if own else usual if jury["convention"] == "testlib" else ["answer", "user_out", "input"]
    process = subprocess.Popen(command + usual + own, stderr=subprocess.PIPE, **streams)
    # The submission must see a pipe close when the interactor closes it.
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    printed, errors = ((text or b"").decode("utf-8", "replace").strip() for text in process.communicate())
    with open(FEEDBACK / "judgemessage.txt", "a", encoding="utf-8") as messages:
        for words in filter(None, [written("judgemessage.txt"), written("message"), printed, errors]):
            print(words, file=messages)
    if Path("teammessage.txt").exists():
        shutil.copy("teammessage.txt", FEEDBACK)
    return credit_of(jury, process.returncode, printed, errors), process.returncode


def same_token(expected, actual, rules):
    absolute, relative = rules.get("absoluteTolerance"), rules.get("relativeTolerance")
    if (absolute, relative) != (None, None) and NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual):
        if abs(float(actual) - float(expected)) <= max(absolute or 0, (relative or 0) * abs(float(expected))):
            return True
        # Off by exactly the tolerance is right, which doubles cannot tell. A huge exponent would take too long.
        if re.search(rb"[eE][+-]?\d{4}|\d{1000}", actual):
            return False
        wanted, given = Fraction(expected.decode()), Fraction(actual.decode())
        return abs(given - wanted) <= max(Fraction(repr(absolute or 0)), Fraction(repr(relative or 0)) * abs(wanted))
    return expected == actual or (not rules["caseSensitive"] and expected.lower() == actual.lower())


def judge():
    interactor, checker = SETTINGS.get("interactor"), SETTINGS.get("checker")
    with open("user_out", "wb") as output:
        if not interactor:
            shutil.copyfileobj(sys.stdin.buffer, output)
    if interactor:
        credit, status = call("interactor")
        # Only a testlib interactor exits with 0, and leaves what it wrote to be checked.
        if credit < 1 or status != 0 or interactor.get("decides"):
            return credit
    if checker:
        with open("user_out", "rb") as output:
            return call("checker", stdin=output, stdout=subprocess.PIPE)[0]
    expected, actual = (Path(name).read_bytes().split() for name in ("answer", "user_out"))
    same = all(same_token(*pair, SETTINGS["comparison"]) for pair in zip(expected, actual))
    return int(same and len(expected) == len(actual))


FEEDBACK = Path(FEEDBACK).resolve()
with tempfile.TemporaryDirectory(dir=FEEDBACK) as folder:
    shutil.copyfile(INPUT, Path(folder, "input"))
    shutil.copyfile(ANSWER, Path(folder, "answer"))
    os.chdir(folder)
    earned = judge()
if 0 < earned < 1 and MODE == "partial":
    if WORTH is None:
        (FEEDBACK / "score_multiplier.txt").write_text(f"{earned!r}\n")
    else:
        (FEEDBACK / "score.txt").write_text(f"{earned * float(WORTH):.6f}\n")
    sys.exit(42)
sys.exit(42 if earned == 1 else 43)
