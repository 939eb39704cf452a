from textwrap import dedent

import pytest

from eval_assets.scan import scan_source


@pytest.fixture
def write(tmp_path):
    def write_files(files):
        for name, text in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())

    return write_files


@pytest.fixture
def scan(tmp_path, write):
    """Writes files, scans them, and gives each module by its relative path."""

    def scan_files(files, root=".", **options):
        write(files)
        modules = scan_source([tmp_path / root], **options).modules
        return {module.path.relative_to(tmp_path).as_posix(): module for module in modules}

    return scan_files


@pytest.fixture
def verdicts(scan):
    return lambda files, **options: {
        name: module.calls_model for name, module in scan(files, **options).items()
    }


@pytest.fixture
def scanned(tmp_path_factory):
    def scan(files):
        root = tmp_path_factory.mktemp("app")
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(dedent(text))
        return scan_source([root])

    return scan


def written(site):
    line, column, end_line, end_column = site.span
    lines = site.path.read_bytes().split(b"\n")[line - 1 : end_line]
    lines[-1] = lines[-1][:end_column]
    return b"\n".join(lines)[column:].decode()
