"""The sales database."""

import os
import sqlite3
from pathlib import Path

SCHEMA = Path(__file__).with_name("schema.sql").read_text("utf-8")


def connect() -> sqlite3.Connection:
    return sqlite3.connect(os.environ["SALES_DATABASE"])
