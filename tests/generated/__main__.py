"""Prints how the generated puzzles are read: `python -m tests.generated [COUNT] [MODULE or KIND ...]`.

Another checkout's rates come from putting its py/ on PYTHONPATH.
"""

import argparse
import pkgutil
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

from tests.generated import OUTCOMES, outcomes

MOST_NAMED = 10  # seeds
HERE = Path(__file__).parent
sys.path.append(str(HERE.parent.parent / "py"))

parser = argparse.ArgumentParser(prog="python -m tests.generated", description=__doc__)
parser.add_argument("count", nargs="?", type=int, default=200)
parser.add_argument("names", nargs="*")
parser.add_argument("--first-seed", type=int, default=0)
options = parser.parse_args()
seeds = range(options.first_seed, options.first_seed + options.count)

print("| Kind |", " | ".join(map(str.capitalize, OUTCOMES)), "|")
print("| --- " * (len(OUTCOMES) + 1) + "|")
for name in (each.name for each in pkgutil.iter_modules([str(HERE)]) if not each.name.startswith("_")):
    module = import_module(f"tests.generated.{name}")
    for kind in getattr(module, "KINDS", ()):
        if not options.names or {name, kind} & {*options.names}:
            by_seed = outcomes(module, kind, seeds)
            counts = Counter(by_seed.values())
            if wrong := [seed for seed, outcome in by_seed.items() if outcome == OUTCOMES[-1]]:
                print(f"{name}: {kind} is wrong and sure at seeds {wrong[:MOST_NAMED]}", file=sys.stderr)
            print(
                f"| {name}: {kind} |", " | ".join(f"{counts[each]:,}" for each in OUTCOMES), "|", flush=True
            )
