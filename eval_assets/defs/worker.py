"""The Celery application of a worker: `celery -A eval_assets.defs.worker worker`."""

from dagster_celery.make_app import make_app
from dagster_celery.tasks import create_task

from eval_assets.defs.celery_executor import app_arguments

app = make_app(app_arguments())
create_task(app)
