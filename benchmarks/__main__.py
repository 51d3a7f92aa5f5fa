"""Measures builds, and prints the tables for docs/performance.md."""

import argparse
import compileall
import os
import platform
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median_low

import pixelplan
from benchmarks import runs
from benchmarks.clients import write_clients
from benchmarks.runs import Run


class Log(dict[str, Run]):
    def measure(self, repeats: int, cases: dict[str, Callable[[], Run]]) -> list[Run]:
        """Runs each case and gives its median. Cases take turns, so that a slow minute hits all alike."""
        results: dict[str, list[Run]] = {name: [] for name in cases}
        for _ in range(repeats):
            for name, case in cases.items():
                results[name].append(case())
                print(f"{name}: {results[name][-1].seconds:.2f} s", file=sys.stderr)
        self.update({name: median_low(found) for name, found in results.items()})
        return [self[name] for name in cases]


def against_baselines(log: Log, project: Path, repeats: int) -> Run:
    cases: dict[str, Callable[[], Run]] = {
        "Cold `build`, 20 clients": partial(runs.cold_build, project),
        "Stock MkDocs, 20 clients": partial(runs.baseline, project, "mkdocs"),
        "Zensical, 20 clients": partial(runs.baseline, project, "zensical"),
    }
    cold, stock, zensical = log.measure(repeats, cases)
    for name, other in (("stock MkDocs", stock), ("Zensical", zensical)):
        row(f"Cold `build` of 20 clients against {name}", f"{other.seconds / cold.seconds:.2f} times as fast")
    return cold


def at_200(log: Log, project: Path, cold_20: Run) -> None:
    (cold,) = log.measure(1, {"Cold `build`, 200 clients": partial(runs.cold_build, project)})
    (edit,) = log.measure(5, {"One plan edited among 200": partial(runs.build_after_edit, project)})
    (check,) = log.measure(5, {"`check`, 200 clients": partial(runs.check, project)})
    row("Cold `build` of 200 clients against 20", f"{cold.seconds / cold_20.seconds:.1f} times as long")
    for name, run in (("One plan edited among 200", edit), ("`check` of 200 clients", check)):
        row(f"{name}, against cold `build`", f"{run.seconds / cold.seconds:.1%} of the time")


def at_500(log: Log, project: Path) -> None:
    log.measure(1, {"Cold `build`, 500 clients": partial(runs.cold_build, project)})
    row("`site/` at 500 clients", f"{runs.megabytes_in(project / 'site'):,.0f} MB")


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="20 clients against the baselines, once each")
    quick = parser.parse_args().quick
    log = Log()
    # pip does this for an installed package, and so for the baselines, but not for a checkout.
    compileall.compile_dir(Path(pixelplan.__file__).parent, quiet=1)
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory(prefix="pixelplan-bench-") as scratch:
        cold_20 = against_baselines(log, write_clients(Path(scratch, "20"), 20), 1 if quick else 7)
        if not quick:
            at_200(log, write_clients(Path(scratch, "200"), 200), cold_20)
            at_500(log, write_clients(Path(scratch, "500"), 500))
    print("\n| Run | Seconds | CPU seconds | Largest process, MB |\n|---|--:|--:|--:|")
    for name, run in log.items():
        print(f"| {name} | {run.seconds:.2f} | {run.cpu_seconds:.1f} | {run.peak_megabytes:.0f} |")
    tools = ", ".join(f"{name} {version(name)}" for name in ("mkdocs", "mkdocs-material", "zensical"))
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"\n{machine}, Python {platform.python_version()}, {tools}.")


main()
