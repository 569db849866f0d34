"""The Mem0 library behind the three calls of Mem0's REST server that Assay makes, with its telemetry off."""

import importlib
import json
import os
import threading
from pathlib import Path
from typing import Any

from .serving import Json, Request, Routes, command_line, field, messages, serve


def load(config: Json) -> Any:
    """A `mem0.Memory`. Mem0 reads the switch as it is imported, so nothing may import it earlier."""
    os.environ["MEM0_TELEMETRY"] = "False"
    return importlib.import_module("mem0").Memory.from_config(config)


def routes(memory: Any) -> Routes:
    # Mem0's default store, Qdrant in the same process, is not safe for threads.
    lock = threading.Lock()

    def add(request: Request) -> Json:
        body = request.body
        with lock:
            return dict(
                memory.add(
                    messages(body),
                    user_id=field(body, "user_id", str),
                    metadata=field(body, "metadata", dict, {}),
                    infer=field(body, "infer", bool, True),
                )
            )

    def search(request: Request) -> Json:
        body = request.body
        filters = {"user_id": field(field(body, "filters", dict), "user_id", str)}
        with lock:
            return dict(memory.search(field(body, "query", str), filters=filters, top_k=field(body, "top_k", int)))

    def delete(request: Request) -> Json:
        with lock:
            return dict(memory.delete_all(user_id=field(request.query, "user_id", str)))

    return {"POST /memories": add, "POST /search": search, "DELETE /memories": delete}


if __name__ == "__main__":
    parser = command_line(__doc__, 8888)
    parser.add_argument("config", type=Path, help="a JSON file for Mem0's Memory.from_config")
    options = parser.parse_args()
    try:
        library = load(json.loads(options.config.read_text(encoding="utf-8")))
    except ModuleNotFoundError as missing:
        parser.error(f"{missing}; install this package with its extra, [mem0]")
    except (OSError, ValueError) as error:
        parser.error(f"{options.config}: {error}")
    serve(routes(library), options)
