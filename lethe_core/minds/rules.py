"""The default mind. It goes with the rules' own judgement, and leaves its words to be made when someone reads them."""

from collections.abc import Sequence

from lethe_core.village.mind import UNSAID, Answer, Explain, Interview, Occasion, Request, Retell, Rewrite

NAME = UNSAID.mind


class RulesMind:
    """The rules' own judgement and words."""

    tacit = True

    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        return [_answer(request) for request in requests]


def _answer(request: Request) -> Answer:
    match request:
        case Rewrite() | Retell() if request.text and request.before == request.after:
            return Answer(request.text, NAME)
        case Explain():
            return Answer("", NAME, request.hunch)
        case Interview():
            return Answer(request.draft, NAME)
    return UNSAID
