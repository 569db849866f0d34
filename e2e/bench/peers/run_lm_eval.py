"""Asks the benchmark's questions with lm-evaluation-harness. Its command line cannot skip the built-in tasks."""

import gc
import sys

from lm_eval import simple_evaluate
from lm_eval.loggers import EvaluationTracker
from lm_eval.models.openai_completions import LocalChatCompletion
from lm_eval.tasks import TaskManager

file, name, base_url, concurrency, storing = sys.argv[1:]
model = LocalChatCompletion(model=name, base_url=f"{base_url}/chat/completions", num_concurrent=int(concurrency))
task = {
    "task": "questions",
    "dataset_path": "json",
    "dataset_kwargs": {"data_files": {"test": file}},
    "test_split": "test",
    "output_type": "generate_until",
    # A column's name is looked up, while a template is compiled for each item.
    "doc_to_text": "input",
    "doc_to_target": "target",
    # The mean's standard error has a formula, so nothing is bootstrapped.
    "metric_list": [{"metric": "exact_match", "aggregation": "mean", "higher_is_better": True}],
}
# It makes a task for every item at the start, and the collector would walk them over and over.
gc.freeze()
gc.set_threshold(100_000)
tracker = EvaluationTracker(output_path="results") if storing == "true" else None
report = simple_evaluate(
    model=model,
    tasks=[task],
    # Otherwise it reads thousands of task files first.
    task_manager=TaskManager(include_defaults=False),
    apply_chat_template=True,
    log_samples=tracker is not None,
    evaluation_tracker=tracker,
)
if tracker:
    # What its command line does for --log_samples.
    samples = report.pop("samples")
    tracker.save_results_aggregated(results=report, samples=samples)
    tracker.save_results_samples(task_name="questions", samples=samples["questions"])
print("accuracy", report["results"]["questions"]["exact_match,none"])
