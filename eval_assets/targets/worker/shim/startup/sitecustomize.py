"""Python imports this as it starts, when this folder is on PYTHONPATH. It starts the watch."""

import os
import sys


def _start():
    # type: () -> None
    here = os.path.dirname(__file__)  # noqa: PTH120 - pathlib is slow to import
    sys.path[:] = [entry for entry in sys.path if entry != here]
    if sys.version_info >= (3, 9):  # noqa: UP036 - any Python may read this file
        import importlib.util

        package = os.path.normpath(here + "/../../__init__.py")
        spec = importlib.util.spec_from_file_location("_eval_assets_worker", package)
        assert spec
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        importlib.import_module(spec.name + ".shim").install()

    # The environment may have a module of this name too, which this one has hidden.
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if getattr(error, "name", __name__) != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, ours)


_start()
