"""Asks the benchmark's questions with Inspect. Its command line cannot choose an HTTP client."""

import gc
import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import json_dataset
from inspect_ai.model import get_model
from inspect_ai.scorer import match
from openai import DefaultAioHttpClient

file, name, base_url, concurrency, storing = sys.argv[1:]
# None leaves Inspect's own default.
logs = None if storing == "true" else False
# The HTTP client that OpenAI advises for many calls at once.
model = get_model(f"openai-api/fake/{name}", base_url=base_url, api_key="none", http_client=DefaultAioHttpClient())
# It makes a task for every item at the start, and the collector would walk them over and over.
gc.freeze()
gc.set_threshold(100_000)
[log] = eval(
    Task(dataset=json_dataset(file), scorer=match("exact")),
    model=model,
    # A fixed number also turns adaptive concurrency off.
    max_connections=int(concurrency),
    # Nothing is shown or served.
    display="none",
    score_display=False,
    ctl_server=False,
    log_samples=logs,
    log_realtime=logs,
    log_model_api=logs,
)
if log.status != "success":
    sys.exit(log.error.message if log.error else log.status)
print("accuracy", log.results.scores[0].metrics["accuracy"].value)
