"""Reading a server's event streams and refusals."""

import json
from contextlib import contextmanager
from typing import NamedTuple


class Message(NamedTuple):
    event: str
    id: str | None
    data: dict


def messages(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "event" in fields:
            yield Message(fields["event"], fields.get("id"), json.loads(fields["data"]))
            fields = {}


@contextmanager
def listening(served, last=None, **query):
    headers = {} if last is None else {"Last-Event-ID": str(last)}
    with served.http.stream("GET", "/api/stream", params=query, headers=headers) as response:
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield messages(response.iter_lines())


def ticks_until(stream, last):
    found = []
    for message in stream:
        if message.event == "tick":
            found.append(message)
            if message.data["tick"] >= last:
                break
    return found


def pulse_when(stream, wanted):
    return next(message.data for message in stream if message.event == "pulse" and wanted(message.data))


def refusal(response, status):
    """The sentence in an error, once the error is known to have this status and the usual shape."""
    assert response.status_code == status, response.text
    assert response.json() == {"status_code": status, "detail": response.json()["detail"]}
    return response.json()["detail"]
