"""Prints a line for each of Assay's scores, metrics, runs and alerts. See docs/topics.md."""

import argparse
import contextlib
import json
import sys
import uuid
from collections import OrderedDict
from collections.abc import Iterator
from typing import Any

from cloudevents.core.base import BaseCloudEvent
from cloudevents.core.bindings.kafka import KafkaMessage, from_binary_event
from cloudevents.core.exceptions import BaseCloudEventException
from confluent_kafka import Consumer, KafkaException, Message

TOPICS = ["scores", "metrics", "runs", "alerts"]
REMEMBERED = 100_000


class Seen:
    """The latest events' ids. A subscriber that stores what it reads would use a unique key in its database."""

    def __init__(self) -> None:
        self._ids: OrderedDict[tuple[str, str], None] = OrderedDict()

    def add(self, event: BaseCloudEvent) -> bool:
        """Whether the event is new."""
        key = (event.get_source(), event.get_id())
        if key in self._ids:
            return False
        self._ids[key] = None
        if len(self._ids) > REMEMBERED:
            self._ids.popitem(last=False)
        return True


def figure(value: float | None) -> str:
    return "none" if value is None else f"{value:.4f}"


def describe(kind: str, data: dict[str, Any]) -> str:
    match kind:
        case "assay.score.v1":
            scores = [f"{name}={figure(value)}" for name, value in data["scores"].items()]
            trial = [data["run"], data["subject"], data["variant"], data["item"]]
            return " ".join(["score", *trial, data["outcome"], *scores])
        case "assay.metric.v1":
            values = [f"{each['metric']}={figure(each['value'])}" for each in data["metrics"] if not each["slice"]]
            stage = "final" if data["final"] else "running"
            return " ".join(["metrics", data["run"], data["subject"], data["variant"], stage, *values])
        case "assay.run.v1":
            return f"run {data['run']} {data['name']} {data['state']}"
        case "assay.alert.v1":
            return f"alert {json.dumps(data, separators=(',', ':'))}"
        case _:
            return f"{kind} {json.dumps(data, separators=(',', ':'))}"


def decode(message: Message) -> BaseCloudEvent:
    headers = {name: value for name, value in dict(message.headers() or {}).items() if isinstance(value, bytes)}
    return from_binary_event(KafkaMessage(headers, message.key(), message.value() or b""))


def messages(consumer: Consumer) -> Iterator[Message]:
    """An offset is stored only when the loop asks for the next message, so a crash repeats events and loses none."""
    while True:
        message = consumer.poll(1.0)
        if message is None:
            continue
        error = message.error()
        if error is None:
            yield message
            consumer.store_offsets(message)
        elif error.fatal():
            raise KafkaException(error)
        else:
            print(error.str(), file=sys.stderr)


def setting(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name, value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kafka", help="the bootstrap address that `assay up` prints")
    parser.add_argument("topics", nargs="*", default=TOPICS, help=f"by default: {' '.join(TOPICS)}")
    parser.add_argument("--prefix", default="assay", help="the topics' prefix")
    parser.add_argument("--group", help="go on where this consumer group stopped, and not from the oldest event")
    parser.add_argument("-X", type=setting, action="append", default=[], metavar="NAME=VALUE", help="a Kafka setting")
    options = parser.parse_intermixed_args()

    consumer = Consumer(
        {
            "bootstrap.servers": options.kafka,
            "group.id": options.group or f"{options.prefix}.subscriber-{uuid.uuid4()}",
            "enable.auto.commit": options.group is not None,
            "enable.auto.offset.store": False,
            "auto.offset.reset": "earliest",
            **dict(options.X),
        }
    )
    consumer.subscribe([f"{options.prefix}.{topic}" for topic in options.topics])
    seen = Seen()
    with contextlib.closing(consumer), contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        for message in messages(consumer):
            try:
                event = decode(message)
                data = event.get_data()
                if not isinstance(data, dict):
                    raise ValueError("its data is no JSON object")
                line = describe(event.get_type(), data)
            except (BaseCloudEventException, KeyError, ValueError) as fault:
                print(f"skipped {message.topic()}/{message.partition()}/{message.offset()}: {fault!r}", file=sys.stderr)
                continue
            if seen.add(event):
                print(line, flush=True)


if __name__ == "__main__":
    main()
