"""Draws both Great War scenarios afresh and says whether they are the shipped files.

python -m tests.benchmarks.great_war_recipes
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from marchland.resources import MAPS


def is_rebuilt(name):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "rebuilt.scenario.yaml"
        script = MAPS / "recipes" / f"{name.replace('-', '_')}.py"
        subprocess.run([sys.executable, script, "-o", path], check=True)
        is_same = path.read_bytes() == (MAPS / f"{name}.scenario.yaml").read_bytes()
    print(name, "is the same" if is_same else "differs")
    return is_same


if __name__ == "__main__":
    results = [is_rebuilt(name) for name in ("great-war-1914", "great-war-europe")]
    sys.exit(not all(results))
