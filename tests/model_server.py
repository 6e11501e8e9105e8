"""A model server on loopback that speaks each provider's protocol, for tests and benchmarks."""

import json
import math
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
KEYED = ("openai", "gemini", "openrouter", "groq", "cerebras")
KEY = "sk-test-4f9a1c77e2b04d6a"
THINKING_LEVELS = {
    r"gemma-4": {"MINIMAL", "HIGH"},
    r"gemma|gemini-[12]": set(),
    r"gemini-.*-pro|gemini-3\.[78]-flash": {"LOW", "MEDIUM", "HIGH"},
    r"": {"MINIMAL", "LOW", "MEDIUM", "HIGH"},
}
"""What Google's models take, by the first pattern that matches."""


class Call(NamedTuple):
    provider: str
    body: dict
    key: str
    path: str = ""

    @property
    def model(self):
        return self.body.get("model") or re.search(r"models/(.*):", self.path)[1]

    @property
    def texts(self):
        if "prompt" in self.body:
            return [self.body["prompt"]]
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
    retry_seconds: float | None = None
    """Each provider says it in its own way."""
    daily: bool = False
    """Whether the quota that is spent is the day's."""


class Cut(str):
    """A reply that ran out of tokens."""


class Blocked(str):
    """A reply that a safety filter stopped."""


class Quota:
    """A way to respond that answers so many calls in any `seconds`, as a free tier does in a minute."""

    def __init__(self, calls, seconds, *, says_when=True):
        self.calls, self.seconds, self.says_when = calls, seconds, says_when
        self.answered, self.refused = [], 0
        self._lock = threading.Lock()

    def __call__(self, call):
        with self._lock:
            now = time.monotonic()
            recent = [then for then in self.answered if then > now - self.seconds]
            if len(recent) < self.calls:
                self.answered.append(now)
                return sensible(call)
            self.refused += 1
        return Fault(429, "Rate limit reached.", recent[0] + self.seconds - now if self.says_when else None)


def sensible(call):
    """What a model that follows its instructions might say."""
    return each(_sensible)(call)


def each(reply):
    """A way to respond that gives `reply(question)` to a call's one question, or to each of its numbered ones."""

    def respond(call):
        several = re.split(r"(?:^|\n\n)[0-9]\. ", call.question)[1:]
        lines = (f"{number}. {reply(question)}" for number, question in enumerate(several, 1))
        return "\n".join(lines) if several else reply(call.question)

    return respond


def _sensible(question):
    label, _, rest = question.partition(": ")
    if label == "Sentence":
        return '{"cause": "the gulls", "kind": "ordinary"}'
    if label == "Belief":
        return f"The Word on {rest.splitlines()[0].split()[-1].strip('.').title()}"
    if "Who or what is behind" in question:
        return "The frost is behind it, surely."
    if label.endswith("is asked"):
        return f"{question.splitlines()[1].removeprefix('Answer: ')} And that is that."
    if label.startswith(("Memory", "Story")) or (" tells " in label and " it: " in rest):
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
        call = Call(self.path.split("/")[1], body, key.strip(), self.path)
        with server.lock:
            server.calls.append(call)
            server.busy += 1
            server.busiest = max(server.busiest, server.busy)
        time.sleep(server.delay_seconds)
        reply = objection(call) or server.respond(call)
        with server.lock:
            server.busy -= 1
        if isinstance(reply, Fault):
            return self.send(reply.status, *complaint(call, reply))
        return self.send(200, envelope(call, reply))

    def send(self, status, content, headers=None):
        payload = json.dumps(content).encode()
        with suppress(ConnectionError):  # the client may have given up waiting
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            for name, value in (headers or {}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


def objection(call):
    """The options that a provider is known to refuse."""
    if call.provider == "openai" and call.model.startswith(("gpt-5", "gpt-6")):
        unsupported = call.body.keys() & {"max_tokens", "temperature"}
        return Fault(400, f"Unsupported parameter: '{min(unsupported)}'.") if unsupported else None
    if call.provider == "anthropic" and "thinking" in call.body and call.body.get("temperature", 1) != 1:
        return Fault(400, "`temperature` may only be set to 1 when thinking is enabled.")
    if call.provider == "gemini":
        thinking = call.body["generationConfig"].get("thinkingConfig", {})
        if "thinkingBudget" in thinking and not re.match(r"gemini-(?!1|2\.0)", call.model):
            return Fault(400, "Thinking budget is not supported for this model.")
        levels = next(levels for pattern, levels in THINKING_LEVELS.items() if re.match(pattern, call.model))
        if "thinkingLevel" in thinking and thinking["thinkingLevel"].upper() not in levels:
            return Fault(400, "Thinking level is not supported for this model.")
    return None


def complaint(call, fault):
    """The body and headers of an error."""
    error, wait = {"message": fault.message, "code": fault.status}, fault.retry_seconds
    if call.provider == "gemini":
        return {"error": error | {"details": google_details(fault)}}, {}
    if call.provider == "openrouter":
        reset = {} if wait is None else {"X-RateLimit-Reset": str(math.ceil((time.time() + wait) * 1000))}
        message = "Rate limit exceeded: free-models-per-day." if fault.daily else fault.message
        return {"error": error | {"message": message, "metadata": {"headers": reset}}}, {}
    headers = {} if wait is None else {"Retry-After": str(math.ceil(wait))}
    return {"error": fault.message if call.provider == "ollama" else error | {"type": "error"}}, headers


def google_details(fault):
    kind, details = "type.googleapis.com/google.rpc.", []
    if fault.status == 429:
        quota = f"GenerateRequestsPer{'Day' if fault.daily else 'Minute'}PerProjectPerModel-FreeTier"
        details.append({"@type": f"{kind}QuotaFailure", "violations": [{"quotaId": quota}]})
    if fault.retry_seconds is not None:
        details.append({"@type": f"{kind}RetryInfo", "retryDelay": f"{int(fault.retry_seconds)}s"})
    return details


def ending(text, whole, cut, blocked):
    return cut if isinstance(text, Cut) else blocked if isinstance(text, Blocked) else whole


def envelope(call, text):
    sent, got, model = call.tokens, len(text or "") // 4, call.body.get("model")
    message = {"role": "assistant", "content": text}
    if call.provider == "ollama":
        words = {"response": text} if call.path.endswith("/generate") else {"message": message}
        done = {"done": True, "done_reason": ending(text, "stop", "length", "stop")}
        return {"model": model, **words, **done, "prompt_eval_count": sent, "eval_count": got}
    if call.provider == "anthropic":
        content, usage = [{"type": "text", "text": text}], {"input_tokens": sent, "output_tokens": got}
        return {
            "id": "1",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": content,
            "stop_reason": ending(text, "end_turn", "max_tokens", "refusal"),
            "usage": usage,
        }
    if call.provider == "gemini":
        usage = {"promptTokenCount": sent, "candidatesTokenCount": got, "totalTokenCount": sent + got}
        content = {"role": "model", "parts": [{"text": text}]} if text else {"role": "model"}
        return {
            "candidates": [{"content": content, "finishReason": ending(text, "STOP", "MAX_TOKENS", "SAFETY")}],
            "usageMetadata": usage,
        }
    choice = {"index": 0, "message": message, "finish_reason": ending(text, "stop", "length", "content_filter")}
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
