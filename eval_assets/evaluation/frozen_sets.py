"""The golden sets of a run, frozen in its folder, and kept parsed for the steps of one process."""

from dataclasses import dataclass, field

from eval_assets.core.cases import GoldenSet, Reply
from eval_assets.core.grades import Tier
from eval_assets.project.files import MEGABYTE
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff
from eval_assets.targets.planning import RecordedTarget

_CASES = Handoff("cases", GoldenSet)
_HELD_BYTES = 16 * MEGABYTE  # of all the sets in memory, unless there is only one


@dataclass(frozen=True)
class FrozenSet:
    """One component's cases, as every step of a run sees them."""

    golden: GoldenSet
    bytes_on_disk: int
    _recorded: dict[Tier | None, list[Reply]] = field(default_factory=dict)

    def recorded(self, target: RecordedTarget, tier: Tier | None) -> list[Reply]:
        """The replies that the cases hold."""
        if tier not in self._recorded:
            if self.bytes_on_disk > _HELD_BYTES:
                self._recorded.clear()  # one tier in memory at a time
            self._recorded[tier] = target.call(self.golden.cases, tier)
        return self._recorded[tier]


_held: dict[tuple[str, str, str], FrozenSet] = {}  # by run, by name in the run, and by version


def freeze(run: Run, name: str, golden: GoldenSet) -> None:
    """Later edits to the file do not reach this run."""
    if not run.files.has(_CASES.of(name)):
        run.files.put(_CASES.of(name), golden)
        _held[run.id, name, golden.version] = FrozenSet(golden, _make_room(run, name))


def frozen(run: Run, name: str, version: str) -> FrozenSet:
    """What was frozen under this name."""
    key = run.id, name, version
    if key not in _held:
        size = _make_room(run, name)
        _held[key] = FrozenSet(run.files.get(_CASES.of(name)), size)
    return _held[key]


def _make_room(run: Run, name: str) -> int:
    """For holding one more set, whose size this gives."""
    size = run.files.size(_CASES.of(name))
    if size + sum(each.bytes_on_disk for each in _held.values()) > _HELD_BYTES:
        _held.clear()
    return size
