"""Precision and recall of the source scan, by file, against labelled applications.

python -m benchmarks.scan_accuracy FOLDER [--labels FILE]

FOLDER holds a checkout of each labelled repository, under the repository's own name.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from benchmarks.timing import SHARED_DATA, show
from eval_assets.scan import scan_source


def compare(root, labels):
    """Counts of right and wrong files. Tests, and files labelled unsure, are left out."""
    expected = {*labels["direct"], *labels["indirect"]}
    counts = Counter()
    for module in scan_source([root]).modules:
        name = module.path.relative_to(root).as_posix()
        if name in labels["unsure"] or (module.is_test and name not in expected):
            continue
        if module.calls_model not in ("direct", "indirect"):
            continue
        if name in expected:
            expected.remove(name)
            counts["found"] += 1
            counts["same kind"] += name in labels[module.calls_model]
        else:
            counts["false"] += 1
            chain = " > ".join(f"{hop.name}:{hop.line}" for hop in module.chain)
            print(f"  false   {name}: {chain}")
    for name in sorted(expected):
        counts["missed"] += 1
        print(f"  missed  {name}")
    return counts


def figures(counts):
    found = counts["found"]
    flagged, labelled = found + counts["false"], found + counts["missed"]
    return (
        f"precision {found / max(flagged, 1):.3f} ({found}/{flagged})  "
        f"recall {found / max(labelled, 1):.3f} ({found}/{labelled})  "
        f"direct or indirect as labelled {counts['same kind']}/{found}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--labels", type=Path, default=SHARED_DATA / "scanner" / "labels.json")
    arguments = parser.parse_args()
    total = Counter()
    for labels in json.loads(arguments.labels.read_text())["repos"]:
        root = arguments.folder / labels["repo"].partition("/")[2] / labels["root"]
        counts = compare(root.resolve(), labels)
        show(labels["repo"], figures(counts))
        total += counts
    show("All", figures(total))


if __name__ == "__main__":
    main()
