"""A model server on loopback that speaks each provider's protocol, for tests and benchmarks."""

import json
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

ADDRESSES = {
    "openai": "OPENAI_BASE_URL",
    "gemini": "GEMINI_API_BASE",
    "openrouter": "OPENROUTER_API_BASE",
    "groq": "GROQ_API_BASE",
    "cerebras": "CEREBRAS_API_BASE",
    "anthropic": "ANTHROPIC_API_BASE",
    "ollama": "OLLAMA_API_BASE",
}


class Call(NamedTuple):
    provider: str
    body: dict
    key: str

    @property
    def texts(self):
        messages = self.body.get("messages") or self.body["contents"]
        parts = [message.get("content") or message["parts"] for message in messages]
        return [part if isinstance(part, str) else part[0]["text"] for part in parts]

    @property
    def question(self):
        return self.texts[-1]

    @property
    def tokens(self):
        """A tokeniser would give about one for every four characters, and a few for each message."""
        return sum(len(text) // 4 + 4 for text in self.texts)


class Fault(NamedTuple):
    status: int
    message: str = "Something went wrong upstream."


class Cut(str):
    """A reply that ran out of tokens."""


def sensible(call):
    """What a model that follows its instructions might say."""
    question = call.question
    label, _, rest = question.partition(": ")
    if label == "Sentence":
        return '{"cause": "the gulls", "kind": "ordinary"}'
    if label == "Belief":
        return f"The Word on {rest.split()[-1].strip('.').title()}"
    if "Who or what is behind" in question:
        return "The frost is behind it, surely."
    if label.startswith(("Memory", "Story")):
        return re.sub(r"(, it seems)?\.", ", it seems.", rest.partition("\n")[0], count=1)
    return "What a day it has been."


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, delay_seconds=0.0):
        super().__init__(("127.0.0.1", 0), Handler)
        self.respond = sensible
        self.delay_seconds = delay_seconds
        self.calls = []
        self.busy = self.busiest = 0
        self.lock = threading.Lock()

    def environment(self):
        return {name: f"http://127.0.0.1:{self.server_port}/{provider}" for provider, name in ADDRESSES.items()}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.endswith("/api/show"):
            return self.send(200, {})
        key = " ".join(self.headers.get(name, "") for name in ("Authorization", "x-api-key", "x-goog-api-key"))
        call = Call(self.path.split("/")[1], body, key.strip())
        with server.lock:
            server.calls.append(call)
            server.busy += 1
            server.busiest = max(server.busiest, server.busy)
        time.sleep(server.delay_seconds)
        reply = server.respond(call)
        with server.lock:
            server.busy -= 1
        if isinstance(reply, Fault):
            return self.send(reply.status, {"error": {"message": reply.message, "type": "error", "code": reply.status}})
        return self.send(200, envelope(call, reply))

    def send(self, status, content):
        payload = json.dumps(content).encode()
        with suppress(ConnectionError):  # the client may have given up waiting
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


def envelope(call, text):
    sent, got, model = call.tokens, len(text or "") // 4, call.body.get("model")
    message = {"role": "assistant", "content": text}
    if call.provider == "ollama":
        return {"model": model, "message": message, "done": True, "prompt_eval_count": sent, "eval_count": got}
    if call.provider == "anthropic":
        content, usage = [{"type": "text", "text": text}], {"input_tokens": sent, "output_tokens": got}
        return {
            "id": "1",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": content,
            "stop_reason": "end_turn",
            "usage": usage,
        }
    if call.provider == "gemini":
        usage = {"promptTokenCount": sent, "candidatesTokenCount": got, "totalTokenCount": sent + got}
        return {
            "candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}],
            "usageMetadata": usage,
        }
    choice = {"index": 0, "message": message, "finish_reason": "length" if isinstance(text, Cut) else "stop"}
    usage = {"prompt_tokens": sent, "completion_tokens": got, "total_tokens": sent + got}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": model,
        "choices": [choice],
        "usage": usage,
        "service_tier": "auto",
    }
