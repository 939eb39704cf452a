"""Which models the judge uses, and finding their files: in the user's folder, or on the hub."""

import os
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from eval_assets.core.errors import CannotEvaluate, shown

FOLDER_VARIABLE = "EVAL_ASSETS_MODELS"


@dataclass(frozen=True)
class Published:
    repository: str
    revision: str
    weights: str
    size: int
    """Of the weights, in bytes. It tells a cut-off copy, or another model, from this one."""
    other_files: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def files(self) -> tuple[str, ...]:
        return (*self.other_files, self.weights)

    def download_command(self, folder: object) -> str:
        return (
            f"hf download {self.repository} {' '.join(self.files)} "
            f"--revision {self.revision} --local-dir {folder}/{self.name}"
        )


ENTAILMENT = Published(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    "model.safetensors",
    368_877_646,
    ("config.json", "tokenizer.json"),
)
SIMILARITY = Published(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    "onnx/model.onnx",
    90_387_606,
    ("tokenizer.json",),
)


def locate(model: Published, folder: Path | None) -> Path:
    """The model's folder. Nothing is requested when a folder is named or the files are cached."""
    if folder is None:
        return _from_hub(model)
    home = folder.expanduser() / model.name
    fix = f"Run: {model.download_command(shown(home.parent))}"
    for name in model.files:
        if not (home / name).is_file():
            raise CannotEvaluate(f"the embedded judge needs {shown(home / name)}. {fix}")
    if (home / model.weights).stat().st_size != model.size:
        raise CannotEvaluate(f"{shown(home / model.weights)} is cut off or another model's. {fix}")
    return home


def _from_hub(model: Published) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
    from huggingface_hub.utils.tqdm import tqdm

    constants.HF_HUB_DISABLE_TELEMETRY = True  # The application may have imported it already.
    cached = [
        try_to_load_from_cache(model.repository, name, revision=model.revision)
        for name in model.files
    ]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    print(
        f"Downloading {model.repository} ({model.size / 1e6:.0f} MB, once) for the embedded judge.",
        file=sys.stderr,
    )
    # A command's own progress display captures `sys.stderr`. This bar goes on the line below it.
    bar: Any = partial(tqdm, file=sys.__stderr__, disable=None, position=1, leave=False)
    try:
        paths = [
            hf_hub_download(
                model.repository, name, revision=model.revision, token=False, tqdm_class=bar
            )
            for name in model.files
        ]
    except Exception as error:
        # The error's own text can hold a proxy's password or a signed address.
        raise CannotEvaluate(
            f"the embedded judge could not download {model.repository} ({type(error).__name__}). "
            f"Check the network and the disk, or run `{model.download_command('DIR')}` on another "
            f"machine and set {FOLDER_VARIABLE}=DIR."
        ) from None
    return Path(paths[0]).parent
