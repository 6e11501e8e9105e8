from datetime import UTC, date, datetime

import pytest

from lethe_api import LetheError
from lethe_core.assistant.time.reading import asked, bounds, happening, stated

NOW = datetime(2026, 10, 14, 15, 30)  # a Wednesday

pytestmark = pytest.mark.usefixtures("in_oslo")

NAMED = {
    "Who rang today?": "2026-10-14",
    "yesterday's meeting": "2026-10-13",
    "What was I up to the day before yesterday?": "2026-10-12",
    "What did I buy last week?": "2026-10-05 to 2026-10-11",
    "bugs in the past week": "2026-10-07 to 2026-10-14",
    "Who came last weekend?": "2026-10-10 to 2026-10-11",
    "Where did I go at the weekend?": "2026-10-10 to 2026-10-11",
    "Which film did I see three days ago?": "2026-10-11",
    "the flat I saw two weeks ago": "2026-09-27 to 2026-10-03",
    "Who called a few days ago?": "2026-10-09 to 2026-10-12",
    "Where did I travel in March?": "2026-03-01 to 2026-03-31",
    "what did i read in may": "2026-05-01 to 2026-05-31",
    "What is booked in March?": "2027-03-01 to 2027-03-31",
    "Who left last October?": "2025-10-01 to 2025-10-31",
    "Who left in March last year?": "2025-03-01 to 2025-03-31",
    "What broke in early June?": "2026-06-01 to 2026-06-10",
    "Who came in the last week of May 2023?": "2023-05-25 to 2023-05-31",
    "Where did we swim last summer?": "2026-06-01 to 2026-08-31",
    "Where did we ski last winter?": "2025-12-01 to 2026-02-28",
    "notes from March": "2026-03-01 to 2026-03-31",
    "Where was I on the 3rd?": "2026-10-03",
    "sales in Q2": "2026-04-01 to 2026-06-30",
    "books in 2025": "2025-01-01 to 2025-12-31",
    "Who did I meet on Monday?": "2026-10-12",
    "What do I have on Monday?": "2026-10-19",
    "What is new at work since June?": "2026-06-01 to 2026-10-14",
    "What did I order before Christmas?": "until 2025-12-23",
    "Who visited at Easter?": "2026-04-03 to 2026-04-06",
    "Who joined between November and February?": "2025-11-01 to 2026-02-28",
    "Who joined after Easter and before June?": "2026-04-07 to 2026-05-31",
    "the party on the 3rd of May": "2026-05-03",
    "the party on May 3, 2023": "2023-05-03",
    "the party on 29 February": "2024-02-29",
    "the outage of 2026-03-14": "2026-03-14",
}
NOT_DATES = (
    *("May I have Sam's number?", "What does March like?", "What is Sam's last name?", "a gift from April"),
    *("Is June coming?", "This may be the key", "the march on Rome", "in May's garden", "my last year at school"),
    *(
        "the last week of term",
        "What do I do on Mondays?",
        "every Friday",
        "the Spring config",
        "after the fall of Rome",
    ),
    *(
        "port 2024",
        "split in 2000 pieces",
        "Black Friday",
        "version 1.2025",
        "on 31 February",
        "Christmas",
        "USA Today",
    ),
)


@pytest.mark.parametrize(("query", "period"), NAMED.items())
def test_a_query_names_a_period(query, period):
    assert str(asked(query, NOW).period) == period


@pytest.mark.parametrize("query", NOT_DATES)
def test_what_only_looks_like_a_date_is_none(query):
    assert asked(query, NOW) is None


def test_seasons_follow_the_hemisphere(zone):
    zone("Australia/Sydney")
    assert str(asked("Where did we swim last summer?", NOW).period) == "2025-12-01 to 2026-02-28"


@pytest.mark.parametrize(
    ("since", "until", "period"),
    [
        ("2026-03-01", date(2026, 3, 14), "2026-03-01 to 2026-03-14"),
        ("2025", "2026-02", "2025-01-01 to 2026-02-28"),
        ("last week", None, "since 2026-10-05"),
        ("", "May", "until 2026-05-31"),
        ("Monday", "Friday", "2026-10-12 to 2026-10-16"),
        ("7d", "now", "2026-10-07 to 2026-10-14T15:30:00+02:00"),
        ("yesterday at 3pm", None, "since 2026-10-13T15:00:00+02:00"),
        (datetime(2026, 3, 1, tzinfo=UTC), None, "since 2026-03-01T00:00:00+00:00"),
        ("0001-01-01", "9999-12-31", "any time"),
    ],
)
def test_since_and_until_include_both_ends(since, until, period):
    assert str(bounds(since, until, NOW)) == period


@pytest.mark.parametrize("when", ["soon", "2026-02-30", "3/4/2026", "9999 years ago", "March or so", "25:00", "\ud800"])
def test_what_is_no_date_is_refused_by_the_arguments_name(when):
    with pytest.raises(LetheError, match="until should be a date"):
        bounds(None, when, NOW)


def test_a_period_cannot_end_before_it_begins():
    with pytest.raises(LetheError, match="since is later than until"):
        bounds("2026-05-01", "2026-04-01", NOW)


def test_a_date_is_kept_no_more_exact_than_it_was_given():
    kept = [happening(when, "It rained", NOW) for when in ("2019", "March", "Friday", "last week", "2026-03-14 09:30")]
    assert kept == ["2019", "2026-03", "2026-10-09", "2026-10-05/2026-10-11", "2026-03-14T09:30:00+01:00"]


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("I saw the dentist yesterday", "2026-10-13"),
        ("We went to Porto in March", "2026-03-01 to 2026-03-31"),
        ("My passport expires in March", "2027-03-01 to 2027-03-31"),
        ("I have lived here since 2019", "None"),
        ("The launch moved to 15 November", "2026-11-15"),
        ("Dentist on 9 October", "2026-10-09"),
        ("The bins were out on Thursday mornings", "None"),
        ("Yoga is on Monday", "None"),
    ],
)
def test_a_text_is_of_the_date_that_it_plainly_states(text, period):
    assert str(stated(text, NOW)) == period
