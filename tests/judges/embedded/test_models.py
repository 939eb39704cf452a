import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files

import pytest
from safetensors.numpy import load_file, save_file

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.judged import EMBEDDED_JUDGE, Answer
from eval_assets.judges.embedded.adapter import SHIPPED
from eval_assets.judges.embedded.hub import ENTAILMENT, FOLDER_VARIABLE
from eval_assets.judges.embedded.judge import EmbeddedJudge
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.readings import Mark, Reading

ANSWERS = [Answer("", ("Fees are refundable.",), "You can get the fee back.")]
GRADE = """
from eval_assets.judges.embedded.judge import EmbeddedJudge
from eval_assets.core.judged import Answer
print(EmbeddedJudge().faithfulness([Answer("", ("Fees are due.",), "Fees are not due.")]))
"""
FAR_APART = (
    "Fees are refundable. " + "The garden is open in summer, and the café serves lunch. " * 30
)
PAIRS = [
    ("Fees are refundable.", "You can get the fee back."),
    ("Fees are refundable.", "Fees are not refundable."),
    ("Fees are refundable.", "The café opens at 9:30."),
    (FAR_APART, "You can get the fee back."),
]
# From transformers' own DeBERTa, in float32.
REFERENCE_LOGITS = [
    [4.18, -0.77, -3.2],
    [-2.59, -2.39, 4.87],
    [-2.04, 4.22, -2.48],
    [3.36, -1.88, -1.35],
]
# Over 512 tokens, so that some are farther apart than the model has positions for.
LONG_CLAIMS = ("The garden is open in summer.",) * 20 + tuple(claim for _, claim in PAIRS[:3])
LONG_READING = Reading(
    FAR_APART, LONG_CLAIMS, tuple((Mark.NEW,) * len(claim.split()) for claim in LONG_CLAIMS)
)
# Of its last three claims, from `benchmarks.embedded.network`.
TRAINED_LOGITS = [
    [3.12, -2.95, -1.15, -3.06],
    [-2.91, -0.18, 3.55, 4.95],
    [-2.14, 1.06, 0.99, 3.19],
]


@pytest.fixture
def hub():
    """A hub on loopback that has nothing, and lists what it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(404)

        do_GET = do_HEAD

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def grade_in_a_new_process(home, **variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_"))}
    inherited.pop(FOLDER_VARIABLE, None)
    env = {
        **inherited,
        "HOME": str(home),
        "TMPDIR": str(home),
        "no_proxy": "127.0.0.1",
        **variables,
    }
    command = [sys.executable, "-c", GRADE]
    return subprocess.run(command, cwd=home, env=env, capture_output=True, text=True, timeout=300)


def linked_copy(folder, source, names):
    (folder / ENTAILMENT.name).mkdir(parents=True)
    for name in names:
        (folder / ENTAILMENT.name / name).symlink_to((source / name).resolve())
    return folder


def test_new_weights_need_a_new_label():
    """The label enters fingerprints, so it is what marks older results as changed."""
    package = files("eval_assets.judges.embedded")
    weights = json.dumps(json.loads((package / "weights.json").read_bytes())).encode()
    digest = hashlib.sha256(weights + (package / "adapter.safetensors").read_bytes()).hexdigest()
    assert (EMBEDDED_JUDGE, digest[:12]) == ("embedded-4", "49632cdbc2ed")


def test_the_graph_gives_the_reference_logits(model_folders, tmp_path):
    """With an adapter of zeros it is the published model, whose verdict is at the first token."""
    from eval_assets.judges.embedded import networks

    zeros, folder = tmp_path / "zeros.safetensors", model_folders[ENTAILMENT]
    save_file({name: update * 0 for name, update in load_file(SHIPPED).items()}, zeros)
    network, vocabulary = networks.EntailmentNetwork(folder, zeros), networks.Vocabulary(folder)
    for (evidence, claim), expected in zip(PAIRS, REFERENCE_LOGITS, strict=True):
        encoded = vocabulary.encode(Reading(evidence, (claim,), ((Mark.NEW,) * len(claim),)))
        (found,) = network.logits(encoded._replace(claims=[(0, 1)]))
        assert found[:3] == pytest.approx(expected, abs=0.3)


def test_the_merged_adapter_gives_the_logits_that_it_gave_in_training(model_folders):
    found = Models().entailment(LONG_READING)
    for row, expected in zip(found[-3:], TRAINED_LOGITS, strict=True):
        assert row == pytest.approx(expected, abs=0.3)


def test_a_downloaded_model_sends_nothing_and_leaves_nothing(model_folders, hub, tmp_path):
    address, asked = hub
    cache = model_folders[ENTAILMENT].parents[2]
    done = grade_in_a_new_process(tmp_path, HF_HUB_CACHE=str(cache), HF_ENDPOINT=address)
    assert "Unsupported" in done.stdout
    assert (asked, done.stderr, list(tmp_path.iterdir())) == ([], "", [])


def test_a_failed_download_says_what_to_do(hub, tmp_path):
    address, asked = hub
    done = grade_in_a_new_process(tmp_path, HF_HUB_CACHE=str(tmp_path), HF_ENDPOINT=address)
    assert asked
    assert "CannotEvaluate: the embedded judge could not download" in done.stderr
    assert f"{FOLDER_VARIABLE}=DIR" in done.stderr


def test_models_load_from_a_named_folder(judge, model_folders, tmp_path):
    folder = linked_copy(tmp_path, model_folders[ENTAILMENT], ENTAILMENT.files)
    assert EmbeddedJudge(models=folder).faithfulness(ANSWERS) == judge.faithfulness(ANSWERS)


def test_an_empty_folder_is_named_with_the_command_that_fills_it(judge, tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(CannotEvaluate, match=f"hf download {ENTAILMENT.repository}"):
        EmbeddedJudge().faithfulness(ANSWERS)


@pytest.mark.parametrize(
    ("damaged", "message"), [("model.safetensors", "cut off"), ("tokenizer.json", "cannot load")]
)
def test_a_damaged_file_is_refused(model_folders, tmp_path, damaged, message):
    linked_copy(tmp_path, model_folders[ENTAILMENT], set(ENTAILMENT.files) - {damaged})
    (tmp_path / ENTAILMENT.name / damaged).write_text("{")
    with pytest.raises(CannotEvaluate, match=message):
        EmbeddedJudge(models=tmp_path).faithfulness(ANSWERS)


def test_the_cache_answers_a_later_judge_unless_it_is_told_not_to(judge, tmp_path, monkeypatch):
    from eval_assets.judges.embedded.networks import EntailmentNetwork

    first = EmbeddedJudge(cache_dir=tmp_path).faithfulness(ANSWERS)
    monkeypatch.setattr(EntailmentNetwork, "logits", lambda *_: [[-9.0, 0.0, 9.0, 9.0]])
    later = EmbeddedJudge(cache_dir=tmp_path)
    assert later.faithfulness(ANSWERS, cached=False)[0].value < 0.1
    assert later.faithfulness(ANSWERS) == first


def test_a_damaged_cache_changes_no_score(judge, tmp_path):
    (tmp_path / "embedded-judge").mkdir()
    (tmp_path / "embedded-judge" / "cache.db").write_text("not a database" * 100)
    assert EmbeddedJudge(cache_dir=tmp_path).faithfulness(ANSWERS) == judge.faithfulness(ANSWERS)
