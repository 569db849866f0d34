"""The benchmark's questions as an Inspect task."""

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import match
from inspect_ai.solver import generate


@task
def questions(file: str) -> Task:
    return Task(dataset=json_dataset(file), solver=generate(), scorer=match("exact"))
