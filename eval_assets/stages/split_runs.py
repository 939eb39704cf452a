"""Reading new result files as whole runs, so that one part's pass cannot hide another's failure."""

from contextlib import suppress

from eval_assets.importers import ResultFile, read_results
from eval_assets.importers.parts import SAME_RUN, as_one, runs_among
from eval_assets.records.errors import BadInput
from eval_assets.stages.result_files import Arrival

Whole = tuple[ResultFile, list[Arrival]]  # a run, and those of its files that are new


class SplitRuns:
    def __init__(self, found: list[Arrival], new: list[tuple[Arrival, str]]) -> None:
        """`new` is in the order of import. A part can belong with files that were taken earlier."""
        self._found, self._new = found, new
        self._runs: dict[str, dict[str, Whole]] = {}  # by binding, then by each part's digest

    def completed_by(self, arrival: Arrival, key: str) -> Whole | None:
        """The run that this file holds. For a part, none until the last new one."""
        if arrival.digest not in self._runs.get(key, ()):
            file = read_results(arrival.path)
            if file.classes and key not in self._runs:
                self._runs[key] = self._split_runs(key, arrival.modified - SAME_RUN.total_seconds())
            if arrival.digest not in self._runs.get(key, ()):
                return file, [arrival]
        file, sources = self._runs[key][arrival.digest]
        return (file, sources) if sources[-1] == arrival else None

    def _split_runs(self, key: str, since: float) -> dict[str, Whole]:
        recent = {f.digest: f for f in self._found if key in f.bindings and f.modified >= since}
        files = {}
        for digest, arrival in recent.items():
            with suppress(BadInput):  # reported in its own turn
                if (file := read_results(arrival.path)).classes:
                    files[digest] = file
        new = [arrival for arrival, binding in self._new if binding == key]
        runs: dict[str, Whole] = {}
        for digests in runs_among(files, {digest: recent[digest].modified for digest in files}):
            runs |= dict.fromkeys(digests, (as_one([files[digest] for digest in digests]), []))
        for arrival in new:
            if arrival.digest in runs:
                runs[arrival.digest][1].append(arrival)
        return runs
