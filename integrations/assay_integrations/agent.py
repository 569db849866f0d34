"""An example of a stateful agent: it keeps notes of each conversation, and hands the fitting ones to a model.

The model's key, if it needs one, is read from MODEL_API_KEY.
"""

import json
import os
import urllib.error
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass

from .memory import Notebook
from .serving import HttpError, Json, Request, Routes, command_line, field, messages, serve

NOTES_FOR_A_QUESTION = 20
TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Model:
    """Any server with OpenAI's chat completions."""

    url: str
    name: str
    key: str = ""

    def complete(self, body: Json) -> Json:
        request = urllib.request.Request(
            self.url.rstrip("/") + "/chat/completions",
            json.dumps({**body, "model": self.name}).encode(),
            {"Content-Type": "application/json"},
        )
        if self.key:
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
        try:
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
                return dict(json.load(response))
        except urllib.error.HTTPError as error:
            # With the model's own status and words, Assay knows whether to retry, pause or give up.
            words = error.read().decode(errors="replace")
            raise HttpError(error.code, words.replace(self.key, "[secret]") if self.key else words) from error
        except OSError as error:
            raise HttpError(502, f"the model does not answer: {error}") from error


def routes(notebook: Notebook, complete: Callable[[Json], Json]) -> Routes:
    def chat(request: Request) -> Json:
        turns = messages(request.body)
        metadata = field(request.body, "metadata", dict, {})
        plain = {name: value for name, value in request.body.items() if name not in ("metadata", "user")}
        if "action" not in metadata:
            return complete(plain)
        conversation = field(metadata, "conversation", str)
        match metadata["action"]:
            case "write":
                notebook.write(conversation, field(metadata, "date", str, ""), turns)
            case "reset":
                notebook.forget(conversation)
            case "ask":
                notes = notebook.recall(conversation, turns[-1]["content"], NOTES_FOR_A_QUESTION)
                return complete({**plain, "messages": _with_notes(turns, notes)})
            case other:
                raise HttpError(400, f"unknown action {other!r}")
        return {
            "object": "chat.completion",
            "choices": [{"index": 0, "message": {"role": "assistant", "content": "OK"}, "finish_reason": "stop"}],
            # Without this, Assay would estimate tokens that no model used.
            "usage": {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0},
        }

    return {"POST /v1/chat/completions": chat}


def _with_notes(turns: list[Json], notes: list[str]) -> list[Json]:
    if not notes:
        return turns
    content = "\n".join(["From earlier sessions with this user:", *notes, "", turns[-1]["content"]])
    return [*turns[:-1], {**turns[-1], "content": content}]


if __name__ == "__main__":
    parser = command_line(__doc__, 8700)
    parser.add_argument("--model-url", required=True, help="such as http://127.0.0.1:8000/v1")
    parser.add_argument("--model", required=True)
    options = parser.parse_args()
    model = Model(options.model_url, options.model, os.environ.get("MODEL_API_KEY", ""))
    serve(routes(Notebook(), model.complete), options)
