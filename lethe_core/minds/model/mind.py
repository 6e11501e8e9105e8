"""The mind that asks a language model for the words that last, weightiest first, and leaves the rest to the rules."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from hashlib import sha256
from itertools import compress
from threading import Event
from typing import NamedTuple, Protocol

import msgspec

from lethe_core.errors import LetheError
from lethe_core.language.packs import ENGLISH
from lethe_core.minds.model import batches, claims, prompts, replies
from lethe_core.minds.model.batches import Item
from lethe_core.minds.model.briefs import Brief, brief_for
from lethe_core.minds.model.budget import Allowance, is_routine
from lethe_core.minds.model.client import ABANDONED, Client, Completion, Prompt
from lethe_core.minds.model.listener import Listener
from lethe_core.minds.rules import NAME as RULES
from lethe_core.minds.rules import RulesMind
from lethe_core.village.mind import FALLBACK, Answer, Explain, Interview, Occasion, Reply, Request, Retell, Rewrite
from lethe_core.village.params import MindParams


class Journal(Protocol):
    """Replies already paid for."""

    def recall(self, tick: int) -> Mapping[str, Reply]: ...

    def record(self, tick: int, reply: Reply) -> None: ...


class Call(NamedTuple):
    requests: Sequence[Request]
    """All of one type, for one speaker and one mind."""
    attempt: int
    prompt: Prompt
    check: Callable[[Completion], Sequence[str | None]]
    """The words for each request."""


class _Tick(NamedTuple):
    occasion: Occasion
    allowance: Allowance
    paid_for: Mapping[str, Reply]
    listener: Listener


class LanguageMind:
    tacit = False

    def __init__(self, name: str, params: MindParams, client: Client, journal: Journal, concurrency: int) -> None:
        self._name, self._params = name, params
        self._client, self._journal, self._concurrency = client, journal, concurrency
        self._today: _Tick | None = None

    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        if self._today is None or self._today.occasion != occasion:
            allowance = Allowance(occasion, self._params)
            self._today = _Tick(occasion, allowance, self._journal.recall(occasion.tick), Listener(occasion))
        answers = dict(zip([request.key for request in requests], RulesMind().answer(occasion, requests), strict=True))
        ranked = sorted(requests, key=lambda each: (self._is_routine(each), -each.importance, each.key))
        spoken = _first_of_each_speech(ranked)
        wanted = [each for each in ranked if spoken[each.key] == each.key and self._is_for_a_model(each)]
        calls = self._calls(batches.batched(wanted, self._params.batch, self._is_routine), attempt=0)
        asked = [request for call in calls for request in call.requests]
        answers |= {each.key: msgspec.structs.replace(answers[each.key], mind=FALLBACK) for each in asked}

        said = self._make(calls)
        # What matters gets two tries by itself, whether or not it had one in a batch.
        shared = [request for call in calls if len(call.requests) > 1 for request in call.requests]
        for attempt, tried in enumerate((shared, asked)):
            failed = [[each] for each in tried if each.key not in said and not self._is_routine(each)]
            said |= self._make(self._calls(failed, attempt))
        answers |= self._with_claims([each for each in asked if each.key in said], said)
        return [answers[spoken[request.key]] for request in requests]

    def _is_routine(self, request: Request) -> bool:
        return is_routine(request, self._params.weighty)

    def _is_for_a_model(self, request: Request) -> bool:
        assert self._today
        if self._mind_for(request) == RULES:
            return False
        if isinstance(request, Explain):
            # Neither a denial nor a slur on someone's character leaves a cause to be found.
            return request.hunch.polarity == "affirm" and not request.hunch.of_character
        if isinstance(request, Rewrite | Retell):
            # A god's long text would lose most of its words.
            return len(self._today.listener.speech.story(request.after)) <= replies.LONGEST
        if isinstance(request, Interview):
            return not request.verbatim and len(request.draft) <= replies.LONGEST_ANSWER
        return True

    def _mind_for(self, request: Request) -> str:
        return (self._is_routine(request) and self._params.routine) or self._name

    def _calls(self, wanted: Sequence[Sequence[Request]], attempt: int) -> list[Call]:
        """A call for each batch that can be afforded."""
        assert self._today
        affordable = compress(wanted, self._today.allowance.take([batch[0] for batch in wanted]))
        return [self._call(batch, attempt) for batch in affordable]

    def _call(self, requests: Sequence[Request], attempt: int) -> Call:
        assert self._today
        listener, language = self._today.listener, self._today.occasion.setting.language
        items = [Item(request, brief_for(request, listener.speech)) for request in requests]
        listener.meet(name for item in items for name in _people_of(*item))
        prompt = prompts.build(items[0].brief.template, [item.brief.fields for item in items], language)
        return Call(requests, attempt, prompt, partial(batches.usable, items, listener))

    def _with_claims(self, requests: Sequence[Request], said: Mapping[str, Answer]) -> dict[str, Answer]:
        """The answers, less any explanation that comes to no claim."""
        assert self._today
        listener = self._today.listener
        explained = [request for request in requests if isinstance(request, Explain)]
        found = {r.key: claims.read_claim(said[r.key].text, r, listener) for r in explained}
        unread = [r for r in explained if not found[r.key]]
        unclear = list(compress(unread, self._today.allowance.take(unread)))
        # Where there is no pack, the rules speak English, and so a cause is named in it.
        language = (listener.pack or ENGLISH).names[0]
        verdicts = self._make([_classification(r, said[r.key].text, language) for r in unclear])
        for request in unclear:
            if verdict := verdicts.get(request.key):
                found[request.key] = claims.claim_from(verdict.text, said[request.key].text, request, listener)
        return {
            key: msgspec.structs.replace(answer, claim=found.get(key))
            for key, answer in said.items()
            if key not in found or found[key]
        }

    def _make(self, calls: Sequence[Call]) -> dict[str, Answer]:
        """The usable replies, by request. Each is journalled as it arrives, so a pause loses nothing."""
        assert self._today
        occasion, known = self._today.occasion, self._today.paid_for
        keyed = {self._key(occasion, call): call for call in calls}
        got = {key: known[key] for key in keyed if key in known}
        failure: LetheError | None = None
        abandoned = Event()
        pool = ThreadPoolExecutor(self._concurrency, initializer=ABANDONED.set, initargs=(abandoned,))
        with ExitStack() as on_exit:
            on_exit.callback(pool.shutdown, cancel_futures=True)  # an interrupt must not pay for what is queued
            on_exit.callback(abandoned.set)
            futures = {pool.submit(self._fetch, key, call): key for key, call in keyed.items() if key not in got}
            for future in as_completed(futures):
                try:
                    completion = future.result()
                except (LetheError, CancelledError) as error:
                    failure = failure or (error if isinstance(error, LetheError) else None)
                    abandoned.set()
                    for waiting in futures:
                        waiting.cancel()
                else:
                    key = futures[future]
                    got[key] = Reply(key, completion.model, _joined(keyed[key].check(completion)))
                    self._journal.record(occasion.tick, got[key])
        if failure:
            raise failure
        return {
            request.key: Answer(text, got[key].model)
            for key, call in keyed.items()
            for request, text in zip(call.requests, (got[key].text or "").split("\n"), strict=False)
            if text
        }

    def _key(self, occasion: Occasion, call: Call) -> str:
        """The same seed, tick, villager, purpose, mind and prompt. Different seeds never share a reply."""
        first, about = call.requests[0], [request.key for request in call.requests]
        who = (occasion.seed, occasion.tick, first.speaker.name, type(first).__name__, *about)
        return sha256(msgspec.json.encode([who, call.attempt, self._mind_for(first), call.prompt])).hexdigest()[:20]

    def _fetch(self, key: str, call: Call) -> Completion:
        return self._client.complete(self._mind_for(call.requests[0]), call.prompt, seed=int(key[:7], 16))


def _joined(texts: Sequence[str | None]) -> str | None:
    """A call's reply as the journal has it: a line for each request, which is empty if its words could not be used."""
    return "\n".join(text or "" for text in texts) if any(texts) else None


def _first_of_each_speech(requests: Sequence[Request]) -> dict[str, str]:
    """For each request's key, that of the one whose answer it takes. A speech is worded once, however many hear it."""
    first: dict[object, str] = {}
    return {
        each.key: first.setdefault(
            (each.speaker.name, each.text, each.before, each.after, each.insincere)
            if isinstance(each, Retell)
            else each.key,
            each.key,
        )
        for each in requests
    }


def _people_of(request: Request, brief: Brief) -> list[str]:
    if isinstance(request, Explain):
        return [*request.people, *(name for memory in request.memories for name in memory.story.people)]
    earlier = [request.before] if isinstance(request, Rewrite | Retell) else []
    return [name for story in (*brief.stories, *earlier) for name in story.people]


def _classification(request: Explain, text: str, language: str) -> Call:
    prompt = prompts.build("classify", [{"text": text}], language)._replace(schema=claims.SCHEMA)
    return Call([request], 0, prompt, lambda completion: [claims.verdict_in(completion.text)])
