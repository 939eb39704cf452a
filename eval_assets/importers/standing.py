"""Which of a binding's result files stand, and what they come to together.

A file stands until one that surely ran later has run the same tests, and a failure until each test
that did not pass has run again. Of those that stand, files with different tests are joined, and
among files with the same tests the worst counts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from msgspec.structs import replace

from eval_assets.core.cases import as_text
from eval_assets.core.grades import GradedCase, Status, Tier
from eval_assets.core.results import EvalResult, FileResult
from eval_assets.importers.ordering import Timing, surely_after
from eval_assets.importers.reruns import keys_run, keys_to_rerun
from eval_assets.importers.result_file import ResultFile

SAME_RUN = timedelta(hours=1)

Graded = dict[Tier | None, list[GradedCase]]


@dataclass
class Contents:
    """A file that is still there. It is read only if it is needed."""

    read: Callable[[], ResultFile]
    grade: Callable[[ResultFile], Graded]

    @cached_property
    def file(self) -> ResultFile:
        return self.read()

    @cached_property
    def graded(self) -> Graded:
        return self.grade(self.file)

    @cached_property
    def tests(self) -> frozenset[str]:
        """What tells its tests from another file's."""
        named = (c.name if self._by_name or c.input is None else c.input for c in self.file.cases)
        return self.file.classes or frozenset(map(as_text, named))

    @cached_property
    def keys_run(self) -> dict[Tier | None, set[str]]:
        """What it can settle of an earlier file's `to_rerun`, on each tier."""
        return {tier: keys_run(own, by_name=self._by_name) for tier, own in self.graded.items()}

    def to_rerun(self, result: EvalResult) -> str:
        """For its record on the tier of this result."""
        cases = [] if result.status is Status.PASSED else self.graded.get(result.tier, [])
        return " ".join(sorted(keys_to_rerun(cases, by_name=self._by_name)))

    @property
    def _by_name(self) -> bool:
        """A task's samples keep their ids, while the messages of an input get new ones each run."""
        return bool(self.file.task)

    @cached_property
    def models(self) -> frozenset[str]:
        """What its tests ran on. Empty where it does not say."""
        names = {case.label or case.model for case in self.file.cases}
        return frozenset(f"{name} {self.file.variant}" for name in names if name)


@dataclass(eq=False)
class Part:
    """One file's result on one tier."""

    record: FileResult
    timing: Timing
    contents: Contents | None  # none once the file is gone

    @property
    def tier(self) -> Tier | None:
        return self.record.result.tier

    @property
    def passed(self) -> bool:
        return self.record.result.status is Status.PASSED

    @property
    def recency(self) -> tuple[object, ...]:
        """A guess at the order, which only chooses among results that say the same."""
        timing = self.timing
        return timing.ran_at, timing.is_new, timing.modified or timing.arrived, self.record.path


def same_tests(one: Part, other: Part) -> bool:
    """Whether one is a rerun of the other, and not another tier, task, model or shard."""
    if one.tier and other.tier and one.tier != other.tier:
        return False
    if one.record.task and other.record.task and one.record.task != other.record.task:
        # Deleting its log retires a task, but does not mend it.
        return any(part.contents is None and part.passed for part in (one, other))
    if abs(one.timing.ran_at - other.timing.ran_at) > SAME_RUN:
        return True
    if not (one.contents and other.contents):
        return True
    pairs = (one.contents.tests, other.contents.tests), (one.contents.models, other.contents.models)
    return not any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in pairs)


def not_run_by(later: Part, file: FileResult) -> set[str]:
    """What is left of the file's `to_rerun`."""
    left, result = set(file.to_rerun.split()), later.record.result
    if left and later.contents:
        return left - later.contents.keys_run.get(later.tier, set())
    # Of a file that is gone, only the names are known.
    named = left and {*result.passing.split(), *result.failing.split()}
    return set() if named.issuperset(file.result.failing.split()) else left


def _settles(later: Part, earlier: Part) -> bool:
    """Strike off the tests that `later` has run, and say whether it takes the other's place."""
    if not same_tests(earlier, later):
        return False
    if earlier.record.to_rerun:
        left = not_run_by(later, earlier.record)
        earlier.record = replace(earlier.record, to_rerun=" ".join(sorted(left)))
    return not earlier.record.to_rerun


def lacks_failing_tests(later: Part, earlier: Part) -> bool:
    """Whether that alone keeps `later` from taking the other's place."""
    waits = earlier.record.to_rerun and surely_after(later.timing, earlier.timing)
    return bool(waits) and same_tests(earlier, later)


class Standing:
    """The files that nothing has replaced."""

    def __init__(self, held: Iterable[Part] = ()) -> None:
        # Files that come together mostly share a timing, so few comparisons are made.
        self._by_timing: dict[Timing, list[Part]] = defaultdict(list)
        for part in held:
            self._by_timing[part.timing].append(part)

    @property
    def parts(self) -> list[Part]:
        """Oldest first."""
        parts = (part for group in self._by_timing.values() for part in group)
        return sorted(parts, key=lambda part: part.recency)

    def add(self, new: Part) -> list[tuple[Part, Part]]:
        """Each part that this puts out, which may be itself, with the one that replaces it."""
        for timing, group in self._by_timing.items():
            for part in group if surely_after(timing, new.timing) else ():
                if _settles(part, new):
                    return [(new, part)]
        replaced = []
        for timing in [each for each in self._by_timing if surely_after(new.timing, each)]:
            for part in self._by_timing.pop(timing):
                if _settles(new, part):
                    replaced.append((part, new))
                else:
                    self._by_timing[timing].append(part)
        self._by_timing[new.timing].append(new)
        return replaced


def whole_runs(parts: Sequence[Part]) -> list[list[Part]]:
    """Files of one tier, put together where they hold different tests. The newest come first."""
    runs: list[list[Part]] = []
    joinable: list[list[Part]] = []
    for part in sorted(parts, key=lambda part: part.recency, reverse=True):
        # Trying only the newest few keeps a thousand reruns from taking a million comparisons.
        fitting = (run for run in joinable[:8] if not any(same_tests(part, each) for each in run))
        if part.contents and (run := next(fitting, None)):
            run.append(part)
            continue
        runs.append([part])
        if part.contents:
            joinable.append(runs[-1])
    return runs


def cases_of(run: Sequence[Part]) -> list[GradedCase]:
    """JUnit's classes are held to the bar together. Any other file must meet it alone as well."""
    cases = []
    tasks = [part.record.task for part in run]
    for part in reversed(run):
        assert part.contents
        own = part.contents.graded.get(part.tier, [])
        if len(run) == 1 or (own and part.contents.file.classes):
            cases += own
            continue
        task = part.record.task
        name = task if task and tasks.count(task) == 1 else part.record.path
        cases += [
            replace(
                case,
                id=f"{name}: {case.id}",
                stratum=f"{name} / {case.stratum}" if case.stratum else name,
            )
            for case in own or [GradedCase("(no graded case)", [])]
        ]
    return cases
