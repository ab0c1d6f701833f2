from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.dates import named_zone, read_duration, read_time, show_duration
from autograder.errors import UserError

NEW_YORK = named_zone("America/New_York")


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-13 17:00",
        "2027-03-13T22:00:00Z",
        "2027-03-13 22:00 UTC",
        "2027-03-13 14:00:00 -0800",
        "2027-03-14 00:00 UTC+2",
        "2027-03-13 17:00 EST",
        "13/03/2027 17:00",
        "3/13/27 5:00 PM",
        "13.03.2027 17:00",
        "Mar 13, 2027 at 5pm",
        "Saturday, 13 March 2027, 5:00 PM",
    ],
)
def test_one_moment_in_many_spellings(text):
    assert read_time(text, NEW_YORK) == datetime(2027, 3, 13, 22)


def test_a_date_alone_is_the_end_of_that_day_in_summer_time_too():
    assert read_time("2027-07-01", NEW_YORK) == datetime(2027, 7, 2, 3, 59, 59)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2027 10:00", "day or with the month"),
        ("March 3 17:00", "needs a year"),
        ("17:00", "needs a year"),
        ("2027-03-13 17:00 IST", "as an offset"),
        ("2027-02-30", "not a time"),
        ("soon", "not a time"),
    ],
)
def test_a_doubtful_time_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        read_time(text, NEW_YORK)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*"0139:/-.+ TZdh", "2027", "pm", "UTC", "Mar", "9999"]), max_size=12)
)
def test_any_text_is_read_or_refused(pieces):
    for read in (lambda text: read_time(text, NEW_YORK), read_duration):
        try:
            assert isinstance(read("".join(pieces)), datetime | timedelta)
        except UserError as error:
            assert "".join(pieces) in str(error)


@pytest.mark.parametrize("text", ["36h", "1.5 days", "1d 12h", "1 Day, 720 min"])
def test_lengths_of_time(text):
    assert show_duration(read_duration(text)) == "1d 12h"
