"""What the columns of a table of results hold: scores, the model, its use, or something else."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from eval_assets.core.responses import Usage
from eval_assets.importers import values
from eval_assets.importers.directions import is_uncertain
from eval_assets.project.tables import column_name

Row = dict[str, Any]


def _any_of(words: str) -> str:
    return f"({'|'.join(words.split())})s?"


RAGAS_METRIC = re.compile(
    r"faithful|relevanc[ey]|context_(precision|recall|entity_recall|utilization)|correctness"
    r"|similarity|noise_sensitivity|harmfulness|maliciousness|coherence|conciseness|groundedness"
    r"|(bleu|rouge|chrf|summary|summarization|data_compare)_score|exact_match|string_present"
    r"|topic_adherence|(answer|nv|tool_call|agent_goal)_accuracy|tool_call_f1|_rubrics|rubrics_score"
    r"|sql_\w*equivalence|quoted_spans"
)
_SCORE = re.compile(
    rf"(^|_){_any_of('score accuracy precision recall rating grade verdict f1 quality')}($|_)"
)
_ANSWER = re.compile(r"^(expected|gold|ground_truth)|^(reference|target|label)(_answer)?s?$")
# The last word says what a column is: `faithfulness_cost` and `score_threshold` are no scores.
_MEASURES = _any_of(
    "id idx index no num number row count seed temperature top_p top_k cost usd token latency "
    "time duration second sec s ms length size version threshold timestamp date year page"
)
_PLACES = _any_of("n k run epoch repetition attempt retrie chunk doc turn step rank difficulty")
_BOOKKEEPING = re.compile(rf"^(unnamed|n_|num_|metadata)|(^|_){_MEASURES}$|^{_PLACES}$")
_TEXTS = _any_of(
    "name file path url reason reasoning explanation rationale comment note trace metadata tag "
    "category type split source context rubric text prompt criteria feedback style persona"
)
_TEXT = re.compile(rf"(^|_){_TEXTS}$|^(topic|language|status)$")
_MODELS = ("model", "model_name", "model_id", "llm", "ls_model_name")
_PROVIDERS = ("provider", "model_provider", "ls_provider")
_VARIANTS = ("experiment", "experiment_name", "session_name", "variant", "prompt_version")
_USE = re.compile(
    r"((input|output|prompt|completion|total)_)?tokens|(total_)?cost(_usd)?|latency_ms"
)
_THOUSANDS = re.compile(r"[,\s](?=\d{3}\b)")
_HOLDER = re.compile(r"^(metadata|inputs?|outputs|usage)\.")


def is_score(name: str, cells: Sequence[object]) -> bool:
    """A column is a score unless its name or its text shows otherwise, so that none is dropped."""
    if not name or _ANSWER.search(name):
        return False
    filled = (cell for cell in cells if not values.is_blank(cell) and not values.is_fault(cell))
    if _BOOKKEEPING.search(name):
        return values.is_verdict(next(filled, None))
    is_text = _TEXT.search(name) and not name.endswith("specific_rubrics")
    if _is_named_as_a_score(name) and not is_text:
        return True
    return _holds_scores(name, list(filled), bool(is_text))


def _holds_scores(name: str, filled: list[object], is_named_as_text: bool) -> bool:
    scores = [score for cell in filled if (score := values.score(cell)) is not None]
    mostly_scores = 2 * len(scores) >= len(filled)
    if is_named_as_text:
        return bool(scores) and mostly_scores and (max(scores) <= 1 or _is_named_as_a_score(name))
    is_label = is_uncertain(name) and all(len(str(cell).split()) == 1 for cell in filled)
    is_plainly_one = any(map(values.is_verdict, filled)) or any(0 < each < 1 for each in scores)
    return mostly_scores or is_label or is_plainly_one


def names_a_score(name: str, cells: Iterable[object]) -> bool:
    """Whether a column is plainly a score, which tells results from a set of cases."""
    is_scored = bool(_SCORE.search(name)) or any(map(values.is_verdict, cells))
    return is_scored and not _ANSWER.search(name)


def _is_named_as_a_score(name: str) -> bool:
    return bool(RAGAS_METRIC.search(name) or _SCORE.search(name))


class Columns:
    """The columns that say which model answered, and what it used."""

    def __init__(self, headings: Iterable[str]) -> None:
        by_name = {_HOLDER.sub("", column_name(heading)): heading for heading in headings}
        self._model, self._provider, self._variant = (
            next((by_name[name] for name in names if name in by_name), "")
            for names in (_MODELS, _PROVIDERS, _VARIANTS)
        )
        self._use = {name: heading for name, heading in by_name.items() if _USE.fullmatch(name)}
        self.has_usage = bool(self._use)
        self.headings = {self._model, self._provider, self._variant, *self._use.values()}

    def model(self, row: Row) -> str | None:
        """With its provider, where the table gives both."""
        if not (self._provider or self._model):
            return None
        parts = (row.get(heading) for heading in (self._provider, self._model) if heading)
        return "/".join(str(part) for part in parts if not values.is_blank(part)) or None

    def variant(self, row: Row) -> str | None:
        """The experiment or prompt that the row belongs to."""
        return values.text(row.get(self._variant)) if self._variant else None

    def usage(self, row: Row, seconds: object = None) -> Usage:
        """The row's tokens and cost, and its latency."""
        told = {
            name: cell if "tokens" not in name else _THOUSANDS.sub("", str(cell))
            for name, heading in self._use.items()
            if not values.is_blank(cell := row.get(heading))
        }
        return values.usage(told, latency_ms=values.milliseconds(seconds))
