#!/usr/bin/env python3
"""Times `gridcade evolve` and Golly's bgolly back to back, as whole processes.

Usage: src/jmh/scripts/life.py [RUNS [WORD]]   (needs Debian's golly and time; build first)
WORD picks the workloads whose name has it; "scale" times soups of two sizes instead.
"""
import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
LAUNCHER = str(ROOT / "target/gridcade/bin/gridcade")
GOLLY = Path("/usr/share/golly/Patterns")
MASK = (1 << 64) - 1


def soup(side: int) -> Path:
    """Writes a soup of density one half, from SplitMix64 with seed 1."""
    path = ROOT / f"target/soup-{side}.rle"
    if path.exists():
        return path
    state = 1
    lines = [f"x = {side}, y = {side}, rule = B3/S23"]
    for _ in range(side):
        words = []
        for _ in range(side // 64):
            state = (state + 0x9E3779B97F4A7C15) & MASK
            bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
            bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK
            words.append(f"{bits ^ (bits >> 31):064b}"[::-1])
        runs = [f"{len(run) if len(run) > 1 else ''}{'bo'[int(run[0])]}"
                for run in re.findall("0+|1+", "".join(words))] + ["$"]
        lines += ["".join(runs[i:i + 40]) for i in range(0, len(runs), 40)]
    path.write_text("\n".join(lines) + "!\n")
    return path


def run(command: list[str]) -> tuple[float, float, str]:
    """Returns the seconds, the peak megabytes and the last line of output."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    return seconds, int(done.stderr.split()[-1]) / 1024, done.stdout.splitlines()[-1]


def evolve(path: Path, generations: int) -> tuple[float, float, str]:
    return run([LAUNCHER, "evolve", "--json", "--generations", str(generations), str(path)])


def medians(results: list[tuple[float, float, str]]) -> tuple[float, float]:
    return statistics.median(r[0] for r in results), statistics.median(r[1] for r in results)


def compare(name: str, path: Path, algorithm: str, generations: int, runs: int) -> None:
    ours, theirs = [], []
    for _ in range(runs):
        command = ["bgolly", "-a", algorithm, "-M", "2000", "-m", str(generations), str(path)]
        theirs.append(run(command))
        ours.append(evolve(path, generations))
        population = int(theirs[-1][2].split()[-1].replace(",", ""))
        if json.loads(ours[-1][2])["population"] != population:
            sys.exit(f"{name}: {ours[-1][2]} but bgolly says {theirs[-1][2]}")
    (seconds, memory), (peer_seconds, peer_memory) = medians(ours), medians(theirs)
    print(f"| {name} | {seconds:.2f} s, {memory:.0f} MB | {algorithm}: {peer_seconds:.2f} s, "
          f"{peer_memory:.0f} MB | {peer_seconds / seconds:.2f} |", flush=True)


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    word = sys.argv[2] if len(sys.argv) > 2 else ""
    if word == "scale":
        for side in (2048, 6464):
            seconds, memory = medians([evolve(soup(side), 4096) for _ in range(runs)])
            print(f"{side * side:,} cells to 4,096: {seconds:.2f} s, {memory:.0f} MB")
        return
    workloads = [
        ("4096² soup to 4,096", soup(4096), "QuickLife", 4096),
        ("4096² soup to 65,536", soup(4096), "QuickLife", 65536),
        ("1024² soup to 2^20", soup(1024), "HashLife", 1 << 20),
        ("linear propagator to 2^24", next(GOLLY.rglob("linear-prop*")), "HashLife", 1 << 24),
        ("demonoid to 2^20", next(GOLLY.rglob("demonoid-c512*")), "HashLife", 1 << 20),
        ("breeder to 2^40", next(GOLLY.rglob("breeder.lif")), "HashLife", 1 << 40),
    ]
    for name, path, algorithm, generations in workloads:
        if word in name:
            compare(name, path, algorithm, generations, runs)


if __name__ == "__main__":
    main()
