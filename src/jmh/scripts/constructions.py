#!/usr/bin/env python3
"""Times `gridcade evolve` beside HashLife in other programs, on large engineered patterns.

The patterns are not ours to ship: FOLDER holds the files of res/very_large_patterns in
github.com/das67333/gol_engines, and TetrisOTCAMP.mc.gz from github.com/QuestForTetris/QFT.
It needs Debian's golly and time; build first.
"""
import argparse
import gzip
import json
import re
import statistics
import sys
from pathlib import Path

from life import evolve, run

# Each runs for a power of two that takes Golly 2 to 15 s.
TUNED = {
    "0hd-demonoid-p438852": 16, "camelship-p3948264": 23, "caterloopillar-c17": 16,
    "caterpillar": 8, "centipede": 12, "gemini": 18, "half-baked-knightship": 25,
    "hex-3digit-7seg": 23, "hydra": 14, "linear-propagator-p237228340": 24, "mersenne-44497": 30,
    "mersenne-82589933": 28, "pi": 31, "sierpinski-calculator": 25, "waterbear": 15,
}
KEPT_ASIDE = {
    "0hd-demonoid-gun": 21, "10hd-demonoid-c12700": 15, "cordership-herschel-loop": 17,
    "gemini-gun-p74820116": 21, "glider-to-weekender-to-glider": 16, "hbk_gun": 20,
    "loopship2000260c40007022": 22, "osqrtlogt": 25, "phi": 27, "shieldbug": 12,
    "stable-telegraph": 21, "TetrisOTCAMP": 21,
}
PATIENCE = 20
GOLLY = "bgolly -a HashLife -M 4000 -m {end} {file}"


def first_generation(path: Path) -> int:
    with gzip.open(path, "rt", errors="replace") as lines:
        return next((int(line[2:]) for line in lines if line.startswith("#G ")), 0)


def compare(path: Path, power: int, peers: list[str]) -> tuple[float, float]:
    """Prints a row, and returns how many times as fast as Golly we are on two cores and on one."""
    values = {"file": path, "power": power, "end": first_generation(path) + (1 << power)}
    theirs = [run(["timeout", str(PATIENCE), *(word.format(**values) for word in peer.split())])
              for peer in peers]
    two, one = evolve(path, 1 << power), evolve(path, 1 << power, 1)
    populations = {int(line.split()[-1].replace(",", "")) for seconds, _, line in theirs
                   if seconds < PATIENCE}
    populations |= {json.loads(line)["population"] for _, _, line in (two, one)}
    if len(populations) > 1:
        sys.exit(f"{path.name}: the populations differ: {populations}")
    ratios = theirs[0][0] / two[0], theirs[0][0] / one[0]
    cells = [f"{seconds:.1f} s, {memory:.0f} MB" if seconds < PATIENCE else f"over {PATIENCE} s"
             for seconds, memory, _ in [*theirs, two]]
    print(f"| {path.name.split('.')[0]} to 2^{power} | {' | '.join(cells)} "
          f"| {ratios[0]:.2f} | {ratios[1]:.2f} |", flush=True)
    return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a regular expression that picks patterns")
    parser.add_argument(
        "--peer", action="append", default=[], metavar="COMMAND",
        help="another program, which prints the population last; {file} stands for the pattern,"
             " {power} for the power of two to go on by, and {end} for the last generation")
    arguments = parser.parse_args()
    for title, powers in (("tuned on", TUNED), ("kept aside", KEPT_ASIDE)):
        ratios = [compare(arguments.folder / f"{name}.mc.gz", power, [GOLLY, *arguments.peer])
                  for name, power in powers.items() if re.search(arguments.only, name)]
        if ratios:
            two, one = (statistics.geometric_mean(column) for column in zip(*ratios))
            print(f"{title}: a geometric mean of {two:.2f} on two cores, and {one:.2f} on one")


if __name__ == "__main__":
    main()
