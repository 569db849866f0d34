"""An example of Assay's `http` memory contract. It recalls the messages that share most words with a question."""

import re
import threading

from .serving import HttpError, Json, Request, Routes, command_line, field, messages, serve

# Chinese has no spaces, so each character counts as a word.
WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")


class Notebook:
    """Dated messages for each conversation, kept until the process ends. Put your own memory in its place."""

    def __init__(self) -> None:
        self._notes: dict[str, list[str]] = {}
        self._lock = threading.Lock()

    def write(self, conversation: str, date: str, session: list[Json]) -> None:
        prefix = f"[{date}] " if date else ""
        with self._lock:
            notes = self._notes.setdefault(conversation, [])
            notes.extend(f"{prefix}{message['role']}: {message['content']}" for message in session)

    def recall(self, conversation: str, query: str, count: int) -> list[str]:
        """The best matches, oldest first. Of equal matches the newer is chosen, since preferences change."""
        with self._lock:
            notes = list(self._notes.get(conversation, ()))
        asked = _words(query)
        ranked = sorted(range(len(notes)), key=lambda i: (len(asked & _words(notes[i])), i), reverse=True)
        return [notes[i] for i in sorted(ranked[:count])]

    def forget(self, conversation: str) -> None:
        with self._lock:
            self._notes.pop(conversation, None)


def _words(text: str) -> set[str]:
    return set(WORD.findall(text.lower()))


def routes(notebook: Notebook) -> Routes:
    def write(request: Request) -> Json:
        body = request.body
        notebook.write(field(body, "conversation", str), field(body, "date", str, ""), messages(body))
        return {}

    def ask(request: Request) -> Json:
        body = request.body
        count = field(body, "topK", int)
        if count < 1:
            raise HttpError(400, "topK must be at least 1")
        return {"passages": notebook.recall(field(body, "conversation", str), field(body, "query", str), count)}

    def reset(request: Request) -> Json:
        notebook.forget(field(request.body, "conversation", str))
        return {}

    return {"POST /write": write, "POST /ask": ask, "POST /reset": reset}


if __name__ == "__main__":
    serve(routes(Notebook()), command_line(__doc__, 8701).parse_args())
