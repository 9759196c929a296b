"""Run benchmarks: `make bench`, or `make bench ARGS="web start_up"` for some topics."""

import argparse
import importlib
import os
import platform
import subprocess
import sys
from pathlib import Path

import django

from tests.benchmarks.report import format_row, table_line


def find_topics():
    modules = Path(__file__).parent.glob("[a-z]*.py")
    return sorted(path.stem for path in modules if "\ndef run(" in path.read_text())


def run_topic(topic):
    """Print a topic's rows as they come, and say whether no target was missed."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(f"\n### {topic} (Python {platform.python_version()}, {os.cpu_count()} cores)\n")
    print(table_line("Work", "Figure", "Target", "Result"))
    print(table_line(*["---"] * 4), flush=True)
    verdicts = []
    for row in importlib.import_module(f"tests.benchmarks.{topic}").run():
        print(format_row(row), flush=True)
        verdicts.append(row.met is None or row.met)
    return all(verdicts)


def main():
    known = find_topics()
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(known))
    topics = parser.parse_args().topics or known
    if unknown := [topic for topic in topics if topic not in known]:
        parser.error(f"no topic {unknown[0]}; choose from {', '.join(known)}")
    if len(topics) == 1:
        return 0 if run_topic(topics[0]) else 1
    # A process each, so that no topic inherits another's memory, caches or database.
    codes = [subprocess.call([sys.executable, "-m", "tests.benchmarks", topic]) for topic in topics]
    return 1 if any(codes) else 0


if __name__ == "__main__":
    sys.exit(main())
