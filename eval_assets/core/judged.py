"""What goes to a judge, and what comes back."""

from dataclasses import dataclass

EMBEDDED_JUDGE = "embedded-4"


@dataclass(frozen=True, slots=True)
class Answer:
    """An output, with all that a judge needs to grade it."""

    question: str
    context: tuple[str, ...]
    output: str
    expected_output: str | None = None


@dataclass(frozen=True, slots=True)
class Score:
    """A judge's score from 0 to 1, with the sentences that it found unsupported."""

    value: float
    reason: str
    unsupported: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ungraded:
    """The judge could not tell. This is not a low score."""

    reason: str


@dataclass(frozen=True, kw_only=True)
class JudgeAgreement:
    """A judge measured against labelled answers."""

    judge: str
    dataset: str
    n: int
    ungraded: int
    auc: float
    balanced_accuracy: float
    kappa: float
    miss_rate: float  # unfaithful answers that it passed
    false_alarm_rate: float  # faithful answers that it did not pass
    intervals: dict[str, tuple[float, float]]  # 95%, by the name of the figure
    metric: str = "faithfulness"  # for any other, "faithful" reads "labelled a pass"

    @property
    def labels(self) -> tuple[str, str]:
        """What to call the answers that should fail, and those that should pass."""
        return ("unfaithful", "faithful") if self.metric == "faithfulness" else ("bad", "good")
