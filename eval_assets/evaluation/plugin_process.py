"""Calling a project's gate in a new interpreter, since a process cannot change its hash seed."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from eval_assets.core.errors import CannotEvaluate
from eval_assets.gates.plugins import Outcome, Row, call_plugin, load_plugins
from eval_assets.gates.registry import REGISTERED


def call_in_new_process(
    plugins: Sequence[str],
    roots: Sequence[Path],
    hash_seed: int,
    name: str,
    options: Mapping[str, Any],
    rows: Sequence[Row],
) -> list[Outcome]:
    modules = [*plugins, REGISTERED[name].__module__]
    environment = {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": os.pathsep.join(sys.path)}
    # Through a file, since the plugin may write to any stream.
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder) / "exchange"
        exchange.write_bytes(pickle.dumps((modules, roots, name, options, rows)))
        process = subprocess.run(
            [sys.executable, "-P", "-m", __name__, exchange],
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        answer = exchange.with_suffix(".answer")
        ended = f"its process ended with code {process.returncode}"
        result: list[Outcome] | str = (
            pickle.loads(answer.read_bytes()) if answer.exists() else ended
        )
    if isinstance(result, str):
        raise CannotEvaluate(f'the gate "{name}" cannot be repeated: {result}')
    return result


def _answer(exchange: Path) -> None:
    modules, roots, name, options, rows = pickle.loads(exchange.read_bytes())
    result: list[Outcome] | str = "no module in `plugins` registers it"
    try:
        load_plugins(modules, roots)
        if name in REGISTERED:
            result = call_plugin(name, options, rows)
    except CannotEvaluate as error:
        result = str(error)
    exchange.with_suffix(".answer").write_bytes(pickle.dumps(result))


if __name__ == "__main__":
    _answer(Path(sys.argv[1]))
