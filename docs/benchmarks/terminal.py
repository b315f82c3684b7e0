#!/usr/bin/env python3
"""Times the real program from outside: its first frame, a key to its frame, and a long sim.

It is Python because the JDK cannot open a pseudo-terminal.
"""
import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

LAUNCHER = str(Path(__file__).resolve().parents[2] / "turnwheel")
RULESETS = ("crawl", "achra", "etrian")
ROW = re.compile(r"\x1b\[(\d+);1H(.*?)(?=\x1b\[\d+;1H|$)", re.S)
STYLE = re.compile(r"\x1b\[[0-9;]*[mK]")


class Game:
    """The game on an 80x24 terminal, from the start of the launcher to its first whole frame."""

    def __init__(self, folder, *arguments):
        self.terminal, self.far_end = pty.openpty()
        fcntl.ioctl(self.far_end, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        environment = dict(os.environ, TERM="xterm-256color", XDG_DATA_HOME=folder)
        started = time.perf_counter()
        self.process = subprocess.Popen(
            [LAUNCHER, *arguments], stdin=self.far_end, stdout=self.far_end, stderr=self.far_end, env=environment)
        output = b""
        while b"\x1b[24;1H" not in output:
            if not select.select([self.terminal], [], [], 30)[0]:
                raise SystemExit(f"No frame came: {output!r}")
            output += os.read(self.terminal, 65536)
        self.first_frame = time.perf_counter() - started
        self.rows = dict(ROW.findall(output.decode()))

    def press(self, key):
        """Returns the seconds to the last byte of the answer, or None if the screen stayed as it was."""
        started, elapsed, output = time.perf_counter(), None, b""
        os.write(self.terminal, key.encode())
        while select.select([self.terminal], [], [], 0.015 if output else 0.3)[0]:
            output += os.read(self.terminal, 65536)
            elapsed = time.perf_counter() - started
        self.rows.update(ROW.findall(output.decode()))
        return elapsed

    def screen(self):
        return STYLE.sub("", "\n".join(self.rows.values()))

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)
        os.close(self.far_end)


def seconds(*command):
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def first_frames(folder):
    Path(folder, "Empty.java").write_text("class Empty { public static void main(String[] a) {} }")
    subprocess.run(["javac", f"{folder}/Empty.java"], check=True)
    times = {"empty JVM": [], "menu": [], "new game": []}
    for _ in range(9):
        times["empty JVM"].append(seconds("java", "-cp", folder, "Empty"))
        for name, arguments in (("menu", []), ("new game", ["play", "--seed", "1"])):
            game = Game(folder, *arguments)
            times[name].append(game.first_frame)
            game.close()
    for name, sample in times.items():
        median = statistics.median(sample)
        print(f"{name}: {median * 1e3:.0f} ms ({min(sample) * 1e3:.0f}-{max(sample) * 1e3:.0f}),"
              f" {median / statistics.median(times['empty JVM']):.1f}x")


def next_key(screen, count):
    if "who acts" in screen:
        return "\t" if "ready in" in screen or count % 3 else "p"
    if "> This floor is exp" in screen or "> Press > again" in screen:
        return ">"
    return "o" if count % 4 else "5"


def key_to_frame(folder, ruleset):
    times, seed = [], 0
    while len(times) < 300:
        seed += 1
        game = Game(folder, "play", "--ruleset", ruleset, "--seed", str(seed))
        time.sleep(2)  # A player reads the first screen.
        for count in range(300):
            if "Press Space" in game.screen():
                break
            times += filter(None, [game.press(next_key(game.screen(), count))])
        game.close()
    percentiles = statistics.quantiles(times, n=100)
    print(f"key to frame, {ruleset}: median {percentiles[49] * 1e3:.1f} ms,"
          f" 99th percentile {percentiles[98] * 1e3:.1f} ms, of {len(times)} keys")


def sim(folder):
    for count in (100_000, 1_000_000):
        scenario = Path(folder, "crowd.yaml")
        scenario.write_text(f"ruleset: crawl\nuntil: 30\nactors: [{{name: rat, count: {count}}}]\n")
        sample = sorted(seconds(LAUNCHER, "sim", str(scenario), "--format", "csv") for _ in range(3))
        print(f"sim, {count:,} actors, 3 rows each: {sample[1]:.1f} s ({sample[0]:.1f}-{sample[2]:.1f})")


def main():
    seconds(LAUNCHER, "rulesets")  # Builds the jar, if need be.
    with tempfile.TemporaryDirectory() as folder:
        first_frames(folder)
        for ruleset in RULESETS:
            key_to_frame(folder, ruleset)
        sim(folder)


main()
