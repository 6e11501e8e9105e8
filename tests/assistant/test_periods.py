import random
from contextlib import suppress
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
    "Who rang last Tues?": "2026-10-13",
    "who came on sat night": "2026-10-10",
    "Who rang Monday morning?": "2026-10-12",
    "What was said in Tuesday's meeting?": "2026-10-13",
    "Who rang twenty-one days ago?": "2026-09-23",
    "Who rang 2-3 wks ago?": "2026-09-20 to 2026-10-03",
    "Who rang a day or two ago?": "2026-10-12 to 2026-10-13",
    "Who rang half a year ago?": "2026-01-13 to 2026-07-14",
    "Who rang a year and a half ago?": "2025-01-13 to 2025-07-14",
    "Who rang a year ago today?": "2025-10-14",
    "Who rang a week ago Tuesday?": "2026-10-06",
    "Who is visiting a week on Friday?": "2026-10-23",
    "Who came two weekends ago?": "2026-10-03 to 2026-10-04",
    "Who came two summers ago?": "2025-06-01 to 2025-08-31",
    "errors in the last 24h": "2026-10-13T15:30:00+02:00 to 2026-10-14T15:30:00+02:00",
    "What is due in 3 days?": "2026-10-17",
    "What is due within a week?": "2026-10-14 to 2026-10-21",
    "What is due by the end of the month?": "2026-10-14 to 2026-10-31",
    "Who is visiting later this week?": "2026-10-14 to 2026-10-18",
    "What did I buy before the end of March?": "until 2026-03-31",
    "What did I buy after the start of May?": "since 2026-05-01",
    "What did I buy two days before Good Friday?": "2026-04-01",
    "What did I buy in the two weeks before Easter Monday?": "2026-03-23 to 2026-04-05",
    "What did I buy the week before 3 August?": "2026-07-27 to 2026-08-02",
    "Where was I on the weekend after 3 August?": "2026-08-04 to 2026-08-10",
    "who came on new years eve": "2025-12-31",
    "the party on the twenty-first of May": "2026-05-21",
    "the party on 14/03/2026": "2026-03-14",
    "the party on 3/14/2026": "2026-03-14",
    "the party on 14-Mar-2026": "2026-03-14",
    "the trip in Sept. '25": "2025-09-01 to 2025-09-30",
    "Where was I from 3 to 5 March?": "2026-03-03 to 2026-03-05",
    "Where was I March 3-5?": "2026-03-03 to 2026-03-05",
    "Who rang yesterday and today?": "2026-10-13 to 2026-10-14",
    "Who rang on Monday or Tuesday?": "2026-10-12 to 2026-10-13",
    "Who rang on Tuesday of last week?": "2026-10-06",
    "Who rang last year in March?": "2025-03-01 to 2025-03-31",
    "Who rang on the first Monday in March?": "2026-03-02",
    "Who rang on the last Friday of May?": "2026-05-29",
    "Who rang in the week of March 11?": "2026-03-09 to 2026-03-15",
    "sales in the second quarter of 2025": "2025-04-01 to 2025-06-30",
    "sales in the first half of the year": "2026-01-01 to 2026-06-30",
    "sales year to date": "2026-01-01 to 2026-10-14",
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
    *("I sat in the sun", "Where had I last sat down?", "the last 3d print", "Who lives on the 3rd floor?"),
    *("How do I finish in 3 days?", "What did I read in two days?", "ports 2000-2010", "the party on 3/4/2026"),
    *("Are April and June sisters?", "the Monday morning standup", "Who is coming up with a name?"),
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
        ("3mo", "the start of the month", "2026-07-14 to 2026-10-01"),
        ("14.03.2026", "Last Tues.", "2026-03-14 to 2026-10-13"),
        ("9.30am yesterday", "noon", "2026-10-13T09:30:00+02:00 to 2026-10-14T12:00:00+02:00"),
        ("2026\u201103\u201114 09:30 UTC", None, "since 2026-03-14T09:30:00+00:00"),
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
        ("We were in Rome from 3 to 5 March", "2026-03-03 to 2026-03-05"),
        ("The rent is due by 1 November", "2026-11-01"),
        ("Tokens expire in 30 days", "None"),
    ],
)
def test_a_text_is_of_the_date_that_it_plainly_states(text, period):
    assert str(stated(text, NOW)) == period


@pytest.mark.parametrize(
    ("query", "period"),
    [
        ("What was I working on yesterday?", "2026-10-13"),
        ("What did I do Monday morning?", "2026-10-12"),
        ("What's coming up?", "2026-10-14T15:30:00+02:00 to 2026-11-13"),
        ("What did I just tell you?", "2026-10-14T14:30:00+02:00 to 2026-10-14T15:30:00+02:00"),
    ],
)
def test_a_question_can_ask_for_nothing_but_a_period(query, period):
    found = asked(query, NOW)
    assert (str(found.period), found.is_all) == (period, True)


def test_any_jumble_of_date_words_is_a_period_that_runs_forward_or_none():
    chance = random.Random(1)
    phrases = [query.rstrip("?").split() for query in (*NAMED, "0 9999 1.5 99 31st 0000 25pm half an hour")]
    for _ in range(1000):
        text = " ".join(word for words in chance.sample(phrases, 3) for word in words[-chance.randint(1, 5) :][:3])
        found = asked(text, NOW)
        periods = [found and found.period, stated(text, NOW)]
        with suppress(LetheError):
            periods.append(bounds(text, None, NOW))
        assert all(period.start < period.end for period in periods if period), text
