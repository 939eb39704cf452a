"""`record`: call targets live, and write down what they were answered, or what they answered."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from eval_assets import targets
from eval_assets.core.cases import Case, Reply, as_text
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import Tier
from eval_assets.core.responses import Response
from eval_assets.core.scripts import each_turn
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.coverage.recorded import outputs_of, read_recorded_with, write_recorded_with
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.evaluation.planning import cases_graded
from eval_assets.gates.registry import BUDGET_GATES
from eval_assets.gates.steps import with_steps_in_output
from eval_assets.golden import load_golden
from eval_assets.golden.rewriting import rewritten
from eval_assets.models.meter import Meter
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.files import replace_file
from eval_assets.project.folder import RECORDED_WITH_FILE, Project
from eval_assets.project.git import top_folder
from eval_assets.project.graph import Component
from eval_assets.targets.replay.keys import KEYS, missing_key, variables_set
from eval_assets.targets.replay.recordings import (
    Recording,
    Recordings,
    committed_file,
    drop_unowned,
    write_committed,
)
from eval_assets.targets.replay.step import Replay
from eval_assets.targets.workers import Workers
from eval_assets.telemetry.secrets import redact, secrets_in

_Answers = dict[Tier | None, Response]  # to one case, or one turn


class Recorded(msgspec.Struct, kw_only=True):
    """What `record` did for one component. With a `problem`, it wrote nothing."""

    component_id: str
    files: list[Path] = []
    outputs: int = 0  # cases in golden sets
    replies: int = 0
    note: str = ""
    problem: str = ""


def record_project(project: Project, select: Sequence[str]) -> tuple[list[Recorded], int]:
    """Whole components, each on its own. The number is of the requests that were sent."""
    read_recorded_with(project)  # a damaged one is refused before a model is paid for
    bound = [project.bindings[key] for key in project.selected(select)]
    ids = dict.fromkeys(binding.component_id for binding in bound if binding.golden)
    components = [project.components[id] for id in ids]
    meter, done = Meter(project.settings.caps, project.settings.prices), []
    in_outputs = any(each.target and each.target.when_env for each in components)
    sites = scan_project(project).sites if in_outputs else []
    with Workers(top_folder(project.root), sites) as workers:
        for component in (each for each in components if select or each.target):
            try:
                done.append(_Recorder(project, component, workers, meter).record())
            except CannotEvaluate as error:
                done.append(Recorded(component_id=component.id, problem=redact(describe(error))))
    if not select:
        drop_unowned(project)
    return done, workers.requests_sent


@dataclasses.dataclass
class _Recorder:
    project: Project
    component: Component
    workers: Workers
    meter: Meter
    reached: set[str] = dataclasses.field(default_factory=set)  # the ids of sites

    @property
    def bindings(self) -> dict[str, EvalBinding]:
        own = self.project.selected([self.component.id])
        return {key: self.project.bindings[key] for key in own if self.project.bindings[key].golden}

    def record(self) -> Recorded:
        target = self.component.target
        if target is None:
            raise CannotEvaluate("it has no target. Replace its outputs, or use `accept`.")
        lacking = missing_key(self.project, self.component)
        if lacking or not targets.is_live(self.component):
            raise CannotEvaluate(f"recording calls its model. Set {lacking or target.when_env}.")
        if target.when_env:
            return self._outputs()
        return Recorded(component_id=self.component.id) if target.url else self._replies()

    def _replies(self) -> Recorded:
        """For a target that always runs: what its model said."""
        project, id = self.project, self.component.id
        replies: dict[object, list[Recording]] = {}
        for binding, cases in self._calls():
            replay = Replay(to_commit=True)
            self._call(binding, cases, replay)
            if replay.withheld:
                raise _holds_a_secret(replay.withheld[0])
            new: dict[object, list[Recording]] = defaultdict(list)
            for each in replay.recordings():
                new[each.tier, each.case, each.request].append(each)
            replies = {**new, **replies}
        kept = [each for alike in replies.values() for each in alike if each.body is not None]
        path = committed_file(project, id)
        if not kept:
            path.unlink(missing_ok=True)
            return Recorded(component_id=id)
        variables = variables_set()
        write_committed(
            project, id, Recordings(recorded_at=project.now, variables=variables, replies=kept)
        )
        named = self.component.target and self.component.target.api_key_env
        note = "" if named or set(variables) & set(KEYS) else _NAME_THE_KEY
        return Recorded(component_id=id, files=[path], replies=len(kept), note=note)

    def _outputs(self) -> Recorded:
        """For a target that is live only at times: what it answered, in its golden sets."""
        project, values = self.project, defaultdict[Path, dict[str, Any]](dict)
        for binding, cases in self._calls():
            path = project.path(binding.golden or "")
            self._refuse_if_shared(path)
            turns = each_turn(cases)
            by_tier = any(turn.recorded for turn in turns) or all(t.output is None for t in turns)
            answered = zip(turns, self._call(binding, cases, None), strict=True)
            new = (self._values(turn, answers, by_tier=by_tier) for turn, answers in answered)
            for case in cases:
                script = [msgspec.to_builtins(turn) | next(new) for turn in case.script or ()]
                values[path].setdefault(case.id, {"script": script} if script else next(new))
        contents = {path: rewritten(path, cases) for path, cases in values.items()}
        changed = {path: content for path, content in contents.items() if content is not None}
        for path, content in changed.items():
            replace_file(path.resolve(), content)
        code = Fingerprinter(project).own_code(self.component.id)
        write_recorded_with(
            project,
            {
                key: replace(
                    outputs_of(self._cases(binding)), code=code, sites=sorted(self.reached)
                )
                for key, binding in self.bindings.items()
            },
        )
        return Recorded(
            component_id=self.component.id,
            files=[*changed, project.root / RECORDED_WITH_FILE],
            outputs=sum(map(len, values.values())),
        )

    def _values(self, case: Case, answers: _Answers, *, by_tier: bool) -> dict[str, Any]:
        """Usage is written where it was, or where a budget will read it."""
        if secrets_in(as_text([each.output for each in answers.values()])):
            raise _holds_a_secret(case.id)
        gates = {gate.name for binding in self.bindings.values() for gate in binding.gates}
        budgeted = gates & BUDGET_GATES or {"max_latency_ms", "max_cost_usd"} & {
            *(case.expect or ())
        }
        if "trajectory" in gates:  # nothing watches a recorded output
            answers = {
                tier: dataclasses.replace(each, output=with_steps_in_output(each))
                for tier, each in answers.items()
            }
        values: dict[str, Any]
        if by_tier and None not in answers:
            values = {"recorded": {str(tier): each.output for tier, each in answers.items()}}
            usage = {"recorded_usage": {str(tier): _usage(each) for tier, each in answers.items()}}
        elif case.recorded:
            raise CannotEvaluate("its cases record two tiers, and it has none. Give it `tiers`.")
        else:
            served = answers.get(self.component.serving_tier) or [*answers.values()][-1]
            values, usage = {"output": served.output}, {"usage": _usage(served)}
        return values | usage if budgeted or case.usage or case.recorded_usage else values

    def _refuse_if_shared(self, path: Path) -> None:
        for binding in self.project.bindings.values():
            other = self.project.components[binding.component_id]
            grades_them = other.target is None or other.target.when_env
            shares = binding.golden and self.project.path(binding.golden) == path
            if shares and grades_them and other is not self.component:
                raise CannotEvaluate(
                    f"{other.id} is graded on the outputs in {binding.golden} too. "
                    "Give each component its own golden set."
                )

    def _cases(self, binding: EvalBinding) -> list[Case]:
        return cases_graded(binding, load_golden(self.project.path(binding.golden or ""))).cases

    def _calls(self) -> Iterator[tuple[EvalBinding, list[Case]]]:
        """Bindings that make the same calls make them once."""
        made = set()
        for binding in self.bindings.values():
            cases = self._cases(binding)
            if (calls := digest([binding.golden, binding.stubs, len(cases)])) not in made:
                made.add(calls)
                yield binding, cases

    def _call(
        self, binding: EvalBinding, cases: list[Case], replay: Replay | None
    ) -> list[_Answers]:
        answers: list[_Answers] = [{} for _ in each_turn(cases)]
        with targets.open_target(
            self.project, self.component, workers=self.workers, meter=self.meter, replay=replay
        ) as target:
            for tier in targets.tiers_of(self.component, cases):
                replies = target.call(cases, tier, stubs=binding.stubs)
                responses = [
                    r for pair in zip(cases, replies, strict=True) for r in _responses(*pair)
                ]
                for own, response in zip(answers, responses, strict=True):
                    own[tier] = response
                if replay is None and (seen := target.seen()):
                    self.reached.update(seen.sites)
        return answers


_NAME_THE_KEY = "To use them where it has no key, name the key's variable as its `api_key_env`."


def _responses(case: Case, reply: Reply) -> list[Response]:
    if reply.response is None:
        raise CannotEvaluate(f'the case "{case.id}" errored, so nothing was written: {reply.error}')
    return [turn.response for turn in reply.turns or [reply] if turn.response]


def _holds_a_secret(case_id: str) -> CannotEvaluate:
    return CannotEvaluate(
        f'the answer to "{case_id}" holds a secret, so nothing was written. '
        f"`eval-assets run --case {case_id}` shows where."
    )


def _usage(response: Response) -> dict[str, Any]:
    used = dataclasses.asdict(response.usage) if response.usage else {}
    digits = {"latency_ms": 1, "cost_usd": 10}
    return {key: round(n, digits.get(key)) for key, n in used.items() if n is not None}
