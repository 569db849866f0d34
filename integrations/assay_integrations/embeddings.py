"""OpenAI's embeddings call, served on the CPU by a sentence-transformers model in ONNX form that pools by the mean."""

import importlib
from collections.abc import Callable
from typing import NamedTuple

from .serving import HttpError, Json, Request, Routes, command_line, serve


class Embedding(NamedTuple):
    vector: list[float]
    tokens: int


def load(repository: str, most_tokens: int) -> Callable[[str], Embedding]:
    """Downloads the model from Hugging Face, unless it is in the local cache. A longer text is cut off."""
    hub, numpy, runtime, tokenizers = map(
        importlib.import_module, ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
    )
    settings = tokenizers.Tokenizer.from_file(hub.hf_hub_download(repository, "tokenizer.json"))
    settings.padding = None
    settings.truncation = tokenizers.Truncation(max_length=most_tokens)
    tokenizer = settings.compile()
    runtime.disable_telemetry_events()
    options = runtime.SessionOptions()
    # Calls come in parallel already.
    options.intra_op_num_threads = 1
    model = runtime.InferenceSession(hub.hf_hub_download(repository, "onnx/model.onnx"), options)

    def embed(text: str) -> Embedding:
        tokens = tokenizer.encode(text)
        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        inputs = {each.name: numpy.array([given[each.name]], numpy.int64) for each in model.get_inputs()}
        mean = model.run(None, inputs)[0][0].mean(axis=0)
        return Embedding((mean / numpy.linalg.norm(mean)).tolist(), len(tokens))

    return embed


def routes(embed: Callable[[str], Embedding]) -> Routes:
    def embeddings(request: Request) -> Json:
        given = request.body.get("input")
        texts = [given] if isinstance(given, str) else given
        if not isinstance(texts, list) or not texts or not all(isinstance(text, str) for text in texts):
            raise HttpError(400, "input must be a text, or a list of one or more")
        made = [embed(text) for text in texts]
        tokens = sum(each.tokens for each in made)
        return {
            "object": "list",
            "model": request.body.get("model"),
            "data": [{"object": "embedding", "index": i, "embedding": each.vector} for i, each in enumerate(made)],
            "usage": {"prompt_tokens": tokens, "total_tokens": tokens},
        }

    return {"POST /v1/embeddings": embeddings}


if __name__ == "__main__":
    parser = command_line(__doc__, 8702)
    parser.add_argument("--model", default="Xenova/all-MiniLM-L6-v2", help="on Hugging Face; %(default)s by default")
    parser.add_argument("--max-tokens", type=int, default=256, help="of a text; %(default)s by default")
    arguments = parser.parse_args()
    try:
        encoder = load(arguments.model, arguments.max_tokens)
    except ModuleNotFoundError as missing:
        parser.error(f"{missing}; install this package with its extra, [embeddings]")
    except (OSError, ValueError) as error:
        parser.error(f"{arguments.model}: {error}")
    serve(routes(encoder), arguments)
