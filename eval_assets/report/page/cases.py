"""The page's failing cases: the first of them whole, and a packed list for search and filters."""

import base64
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import msgspec

from eval_assets.history.failures import CaseGroup, FailingCase, Failures
from eval_assets.report.causes import Cause, causes_of, count_cases

_CHUNK = 32_000


class CaseList:
    """What the templates ask about the failing cases. Every count is of all of them."""

    def __init__(self, failures: Failures) -> None:
        self.failures, self.catalogue = failures, failures.catalogue

    @cached_property
    def groups(self) -> dict[str, list[CaseGroup]]:
        """By binding, the worst first."""
        groups = defaultdict(list)
        for group in self.catalogue.groups:
            groups[group.binding].append(group)
        return dict(groups)

    @cached_property
    def _cases(self) -> dict[str, list[FailingCase]]:
        cases = defaultdict(list)
        for case in self.failures.cases:
            cases[case.binding].append(case)
        return cases

    @cached_property
    def causes(self) -> list[Cause]:
        return causes_of(self.catalogue)

    @cached_property
    def blocking(self) -> int:
        return count_cases(self.catalogue.groups, lambda trait: trait.blocks)

    @cached_property
    def new(self) -> int:
        return count_cases(self.catalogue.groups, lambda trait: trait.new)

    @cached_property
    def tiers(self) -> list[str]:
        tiers = {trait.tier for group in self.catalogue.groups for trait in group.traits}
        return sorted(filter(None, tiers), reverse=True)

    def count(self, binding: str, tier: str | None = None) -> int:
        """On one tier, or on any."""
        return count_cases(self.groups.get(binding, ()), lambda trait: tier in (None, trait.tier))

    def causes_in(self, binding: str, tier: str | None) -> list[Cause]:
        """Of one eval."""
        on_tier = (
            CaseGroup(binding, [trait for trait in group.traits if trait.tier == tier], group.cases)
            for group in self.groups.get(binding, ())
        )
        return causes_of(self.catalogue, on_tier)

    def example(self, binding: str, tier: str | None) -> FailingCase | None:
        """The case to open first: best one that passed before the trouble began, with a trace."""

        def worth(case: FailingCase) -> tuple[bool, ...]:
            own = next((each for each in case.attempts if each.tier == tier and each.reason), None)
            before = own and own.before_it_began
            broke = bool(before and before.status == "passed")
            return own is not None, case.blocks, bool(own and own.trace), broke

        return max(self._cases.get(binding, ()), key=worth, default=None)

    def whole(self, render: Callable[[FailingCase, int], str], most_bytes: int) -> list[str]:
        """The markup of the cases that fit, by binding. `render` also gets a case's place."""
        fitting = []
        for place, case in enumerate(self.failures.cases):
            markup = render(case, place)
            most_bytes -= len(markup.encode(errors="replace"))
            if most_bytes < 0:
                break
            fitting.append((case.binding, markup))
        ranks = {binding: rank for rank, binding in enumerate(self.groups)}
        return [markup for _, markup in sorted(fitting, key=lambda each: ranks.get(each[0], 0))]

    def packed(self, most_bytes: int) -> dict[str, str]:
        """For the script: the counts, then as many names and texts as fit."""
        catalogue, encode = self.catalogue, msgspec.json.encode
        return {
            "groups": _packed(map(encode, catalogue.groups), most_bytes // 4),
            "names": _packed(map(encode, catalogue.names), most_bytes // 4),
            "texts": _packed(map(str.encode, catalogue.texts), most_bytes * 3 // 4),
        }


def _packed(lines: Iterable[bytes], most_bytes: int) -> str:
    """The first lines, deflated and in base64, which holds nothing that HTML could act on."""
    packer, packed = zlib.compressobj(1), bytearray()
    for chunk in _chunks(lines):
        before = packer.copy()
        more = packer.compress(b"\n".join([*chunk, b""])) + packer.flush(zlib.Z_SYNC_FLUSH)
        if (len(packed) + len(more)) * 4 / 3 > most_bytes:
            packer = before
            break
        packed += more
    return base64.b64encode(packed + packer.flush()).decode()


def _chunks(lines: Iterable[bytes]) -> Iterable[Sequence[bytes]]:
    chunk, size = [], 0
    for line in lines:
        chunk.append(line)
        if (size := size + len(line)) >= _CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
