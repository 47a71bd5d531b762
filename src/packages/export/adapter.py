"""An ICPC output validator that calls the checker and interactor named in adapter.json.

adapter.py INPUT ANSWER FEEDBACK_FOLDER MODE POINTS [args ARGUMENT...]

MODE is "partial" where a part of the marks counts, else "whole" or "sample". POINTS is
what an absolute score is a part of. ARGUMENTs replace those in adapter.json.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SETTINGS = json.loads((HERE / "adapter.json").read_text("utf-8"))
INPUT, ANSWER, FEEDBACK, MODE, POINTS = sys.argv[1:6]
POINTS = float(POINTS)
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


def credit_of(jury, status, printed, errors):
    """From 0 to 1. Whatever is not plainly a verdict ends the adapter as a judge error."""
    convention, scores = jury["convention"], jury.get("scores")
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
            return part_of(points, scores or "fraction")
        if status in (0, 1, 2, 4, 8) and not broken:
            return int(status == 0)
    if (convention == "hustoj" or (convention == "qduoj" and status != 255)) and not broken:
        return int(status == 0)
    if convention == "lemon" and status == 0:
        return part_of(written("score"), LEMON_FULL)
    if convention == "syzoj" and status == 0:
        return part_of(printed, 100)
    sys.exit(f"The {convention} program ended with status {status}: {errors}")


def call(jury, **streams):
    command = [word.replace("$here", str(HERE)) for word in jury["run"]]
    own = sys.argv[7:] if len(sys.argv) > 6 else jury["args"]
    process = subprocess.Popen(command + ARGUMENTS[jury["convention"]] + own, stderr=subprocess.PIPE, **streams)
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
        return abs(float(actual) - float(expected)) <= max(absolute or 0, (relative or 0) * abs(float(expected)))
    return expected == actual or (not rules["caseSensitive"] and expected.lower() == actual.lower())


def judge():
    interactor, checker = SETTINGS.get("interactor"), SETTINGS.get("checker")
    with open("user_out", "wb") as output:
        if not interactor:
            shutil.copyfileobj(sys.stdin.buffer, output)
    if interactor:
        credit, status = call(interactor)
        # Only a testlib interactor exits with 0, and leaves what it wrote to be checked.
        if credit < 1 or status != 0 or interactor.get("decides"):
            return credit
    if checker:
        with open("user_out", "rb") as output:
            return call(checker, stdin=output, stdout=subprocess.PIPE)[0]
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
    (FEEDBACK / "score_multiplier.txt").write_text(f"{earned!r}\n")
    sys.exit(42)
sys.exit(42 if earned == 1 else 43)
