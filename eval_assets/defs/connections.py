"""Where Celery's broker and Dagster's storage are. Only the variables' names are ever stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.telemetry.secrets import read_secret

BROKER_VARIABLE = "EVAL_ASSETS_REDIS_URL"
STORAGE_VARIABLE = "EVAL_ASSETS_POSTGRES_URL"


def broker_url() -> str:
    """The address of Celery's broker, from its variable."""
    return _url(BROKER_VARIABLE, "dagster_celery", "redis://", "rediss://")


def storage_url() -> str:
    """The address of Dagster's PostgreSQL, from its variable."""
    return _url(STORAGE_VARIABLE, "dagster_postgres", "postgresql://", "postgresql+")


def _url(variable: str, library: str, *schemes: str) -> str:
    """With no address Celery would try a default one, so there must be one."""
    if not find_spec(library):
        raise CannotEvaluate("`executor: celery` needs an extra. Install eval-assets[celery].")
    url = read_secret(variable)
    if not (url and url.startswith(schemes)):
        raise CannotEvaluate(f"`executor: celery` needs a {schemes[0]} address in {variable}.")
    return url


@contextmanager
def reaching(variable: str) -> Iterator[None]:
    """An error in the block names the variable. Its own text may quote part of the address."""
    try:
        yield
    except Exception as error:
        raise CannotEvaluate(
            f"cannot use the server in {variable} ({type(error).__name__}). "
            "Check the address, the password, and that the server is up."
        ) from None
