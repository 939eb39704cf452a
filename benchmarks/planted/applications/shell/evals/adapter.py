"""Runs the command line as its own tests do. No command that it suggests is executed."""

import os
import tempfile
from uuid import uuid4

# It keeps its roles and settings in the home folder, where they would outlive a change.
os.environ["HOME"] = tempfile.mkdtemp()
os.environ.update(OS_NAME="Linux", DEFAULT_TEMPERATURE="0")

import typer
from sgpt import main
from typer.testing import CliRunner

app = typer.Typer()
app.command()(main)


def run(arguments, model):
    options = ["--no-cache", "--no-md", "--no-interaction", "--no-functions", "--model", model]
    return CliRunner().invoke(app, [*options, *arguments], catch_exceptions=False).stdout.strip()


def chat(turns, model):
    name = uuid4().hex
    return [run(["--chat", name, turn], model) for turn in turns][-1]
