"""The hosted judge: one client on one background event loop, whoever calls and from where."""

import asyncio
import threading
import weakref
from collections.abc import Awaitable, Callable
from typing import TypeVar

from eval_assets.core.bulk import Progress
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.judged import Answer, Ungraded
from eval_assets.core.results import Spend
from eval_assets.judges.cache import ReplyCache
from eval_assets.judges.hosted import single_call
from eval_assets.judges.hosted.asker import Asker
from eval_assets.judges.hosted.rubrics import grade_on_rubric
from eval_assets.judges.judge import Grade, Judge, JudgeTask, Metric
from eval_assets.models.chat import ChatClient
from eval_assets.models.meter import Meter
from eval_assets.project.settings import JudgeSettings
from eval_assets.project.state import State

T = TypeVar("T")


class HostedJudge(Judge):
    """Grades with a model behind an OpenAI-compatible endpoint."""

    def __init__(self, settings: JudgeSettings, state: State | None, meter: Meter) -> None:
        super().__init__(settings)
        self._state, self._meter = state, meter.share()
        self._session: _Session | None = None
        self._lock = threading.Lock()

    @property
    def spend(self) -> Spend:
        return self._meter.spend

    def close(self) -> None:
        with self._lock:
            if self._session:
                self._session.close()
            self._session = None

    def _grade(
        self, jobs: list[JudgeTask], *, cached: bool, on_progress: Progress
    ) -> list[list[Grade]]:
        try:
            session = self._open()
        except CannotEvaluate as error:
            on_progress(len(jobs))
            return [[Ungraded(str(error))] * len(job.metrics) for job in jobs]
        return session.run(lambda asker: self._grade_all(asker, jobs, cached, on_progress))

    def _open(self) -> "_Session":
        with self._lock:
            if self._session is None:
                self._session = _Session(self.settings, self._state, self._meter)
            return self._session

    async def _grade_all(
        self, asker: Asker, jobs: list[JudgeTask], cached: bool, on_progress: Progress
    ) -> list[list[Grade]]:
        grades: list[list[Grade]] = [[] for _ in jobs]
        waiting = enumerate(jobs)

        async def work() -> None:
            for index, job in waiting:
                grades[index] = await self._grade_one(asker, job, cached)
                on_progress(1)

        # Enough answers at once to keep every slot busy, and few enough to keep memory flat.
        await asyncio.gather(*(work() for _ in jobs[: 2 * self.settings.concurrency]))
        return grades

    async def _grade_one(self, asker: Asker, job: JudgeTask, cached: bool) -> list[Grade]:
        in_one_call = single_call.METRICS if self.settings.protocol == "single_call" else ()
        together = [metric.name for metric in job.metrics if metric.name in in_one_call]
        parts = [
            _or_ungraded([metric.name], _on_its_own(asker, job.answer, metric, cached))
            for metric in job.metrics
            if metric.name not in together
        ]
        if together:
            call = single_call.grade_in_one_call(asker, job.answer, together, cached=cached)
            parts.append(_or_ungraded(together, call))
        by_name = {name: g for part in await asyncio.gather(*parts) for name, g in part.items()}
        return [by_name[metric.name] for metric in job.metrics]


async def _on_its_own(
    asker: Asker, answer: Answer, metric: Metric, cached: bool
) -> dict[str, Grade]:
    if metric.rubric is not None:
        return {metric.name: await grade_on_rubric(asker, answer, metric.rubric, cached=cached)}

    from eval_assets.judges.deepeval.measure import measure

    return {metric.name: await measure(asker, answer, metric, cached=cached)}


async def _or_ungraded(names: list[str], grading: Awaitable[dict[str, Grade]]) -> dict[str, Grade]:
    try:
        return await grading
    except Exception as error:  # DeepEval raises many kinds, and one case must not stop the rest.
        return dict.fromkeys(names, Ungraded(describe(error)))


class _Session:
    """The client, the cache and the thread whose loop they live on."""

    def __init__(self, settings: JudgeSettings, state: State | None, meter: Meter) -> None:
        client = ChatClient(
            base_url=settings.base_url,
            api_key_env=settings.api_key_env,
            concurrency=settings.concurrency,
            timeout=settings.timeout,
            retries=settings.retries,
            meter=meter,
        )
        self._asker = Asker(settings, client, ReplyCache(state.cache("judge") if state else None))
        self._loop = asyncio.new_event_loop()
        thread = threading.Thread(target=_serve, args=(self._loop, self._asker), daemon=True)
        thread.start()
        # Also when the judge is dropped, and at exit.
        self.close = weakref.finalize(self, _stop, self._loop, thread)

    def run(self, work: Callable[[Asker], Awaitable[T]]) -> T:
        async def on_the_loop() -> T:
            return await work(self._asker)

        future = asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, nothing more is paid for.


def _serve(loop: asyncio.AbstractEventLoop, asker: Asker) -> None:
    # On leaving, the runner cancels what is still in flight and closes the loop.
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        loop.run_forever()
        runner.run(asker.aclose())


def _stop(loop: asyncio.AbstractEventLoop, thread: threading.Thread) -> None:
    loop.call_soon_threadsafe(loop.stop)
    if thread is not threading.current_thread():
        thread.join(timeout=5)
