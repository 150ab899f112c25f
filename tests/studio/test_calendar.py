"""Publishing a reviewed draft at a set time."""

from datetime import timedelta
from unittest.mock import patch

import pytest
import time_machine
from django.db import OperationalError
from django.utils import timezone

from apps.accounts.models import User
from apps.content import operations
from apps.content.models import Release
from apps.content.queries import live_content
from apps.studio import scheduling
from apps.studio.models import ScheduledRelease
from apps.studio.tasks import follow_calendar
from apps.trade.models import LabKind, LabOffer
from apps.zoo.models import JournalEntry, Species
from apps.zoo.rules import content
from tests.support.admin_forms import PUBLISH, Controls, add_hare, form_url, submit
from tests.support.content import pending_changes
from tests.support.game import give_animal
from tests.support.periods import add_period
from tests.support.races import race
from tests.support.ranger import republish

CALENDAR = "/admin/calendar/"
FAILED = "UTC was not published."


def in_hours(hours):
    return f"{timezone.now() + timedelta(hours=hours):%Y-%m-%dT%H:%M}"


def schedule(client, hours=2, **fields):
    submit(client, PUBLISH, button="schedule", at=in_hours(hours), **fields)
    return ScheduledRelease.objects.order_by("pk").last()


def after(hours):
    with time_machine.travel(timezone.now() + timedelta(hours=hours)):
        follow_calendar()


def edit(key="rabbit", **values):
    Species.objects.filter(key=key).update(**values)


def live(key="rabbit"):
    return live_content().get(content.Species, key)


def outcome(scheduled):
    scheduled.refresh_from_db()
    return scheduled.outcome


def test_it_publishes_what_was_reviewed_once_and_no_other_edit(designer, zoo):
    add_hare(designer)
    edit(price=60)
    scheduled = schedule(designer, note="Hares!", announce="on")
    assert (pending_changes(), Species.objects.filter(key="hare").exists()) == ([], False)
    assert "1 release is scheduled" in designer.get("/admin/").text

    republish(Species, "rabbit", appeal=7)
    edit(name_en="Bunny")
    after(1)
    assert (live().price, "hare" in live_content().table(content.Species)) == (50, False)

    for _ in range(2):
        after(3)
    assert (live().price, live().appeal, live().name.en) == (60, 7, "Rabbit")
    assert live("hare").price == 50
    assert [change.fields for change in pending_changes()] == [["name_en"]]
    assert Species.objects.get(key="hare").published
    assert (outcome(scheduled), scheduled.release) == ("published", 3)
    assert Release.objects.values_list("note", "author__username")[0] == ("Hares!", "designer")
    assert JournalEntry.objects.filter(code="ANNOUNCEMENT").count() == 1


@pytest.mark.parametrize("at", ["", "soon", "2001-01-01T00:00", "9999-01-01T00:00"])
def test_a_bad_time_publishes_nothing_and_keeps_the_draft(designer, at):
    edit(price=60)
    assert submit(designer, PUBLISH, button="schedule", at=at).context["later"].errors
    assert (live().price, len(pending_changes()), ScheduledRelease.objects.count()) == (50, 1, 0)


def test_a_time_is_honoured_whichever_button_sends_it(designer):
    edit(price=60)
    submit(designer, PUBLISH, at=in_hours(2))
    assert (live().price, ScheduledRelease.objects.count()) == (50, 1)


def test_only_the_draft_that_was_reviewed_is_scheduled_and_a_second_click_adds_none(designer):
    edit(price=60)
    stale = Controls(designer.get(PUBLISH)).values | {"at": in_hours(2)}
    edit(price=61)
    assert "The draft has changed since you looked." in designer.post(PUBLISH, stale).text
    fresh = Controls(designer.get(PUBLISH)).values | {"at": in_hours(2)}
    urls = [designer.post(PUBLISH, fresh).url for _ in range(2)]
    assert urls == [ScheduledRelease.objects.get().get_absolute_url()] * 2


def test_a_row_that_is_not_ready_keeps_the_new_row_that_it_needs(designer):
    add_hare(designer)
    hare, lab = Species.objects.get(key="hare"), LabKind.objects.first()
    LabOffer.objects.create(key="hare", species=hare, lab=lab, not_ready=True)
    page = submit(designer, PUBLISH, button="schedule", at=in_hours(2))
    assert "It needs a new row that would leave the draft." in page.text
    assert (len(pending_changes()), ScheduledRelease.objects.count()) == (2, 0)


def test_a_value_published_since_is_kept_and_the_author_is_told(designer, settings, mailoutbox):
    settings.SENDS_MAIL = True
    User.objects.filter(username="designer").update(email="designer@example.org")
    edit(price=60, appeal=7)
    scheduled = schedule(designer)
    assert submit(designer, form_url(Species, "rabbit"), button="_publish", price=55).url == PUBLISH
    assert "It clashes with a scheduled release" in designer.get(PUBLISH).text
    submit(designer, PUBLISH)
    assert "As things stand, it will not be published" in designer.get(CALENDAR).text

    for _ in range(2):
        after(3)
    assert (outcome(scheduled), live().price, Release.objects.count()) == ("failed", 55, 2)
    assert FAILED in designer.get("/admin/").text
    [mail] = mailoutbox
    assert mail.to == ["designer@example.org"]
    assert "Another release gives it a different value first." in mail.body

    submit(designer, scheduled.get_absolute_url(), button="keep_draft")
    assert [change.fields for change in pending_changes()] == [["appeal"]]
    assert FAILED not in designer.get("/admin/").text


def test_it_is_checked_against_the_content_of_its_time(designer):
    edit(hottest=(ideal := live().ideal_temperature))
    scheduled = schedule(designer)
    republish(Species, "rabbit", ideal_temperature=ideal + 1)
    after(3)
    assert outcome(scheduled) == "failed"
    assert "The ideal must lie between" in scheduled.reasons[0]


@pytest.mark.parametrize(("placed_first", "expected"), [(True, "published"), (False, "failed")])
def test_it_starts_only_the_dangers_that_its_review_listed(designer, zoo, placed_first, expected):
    if placed_first:
        give_animal(zoo, "fox", at=(3, 3))
    edit("fox", coldest=19, ideal_temperature=20)
    scheduled = schedule(designer)
    if not placed_first:
        give_animal(zoo, "fox", at=(3, 3))
    after(3)
    assert outcome(scheduled) == expected


def test_a_new_row_does_not_replace_a_colleagues_with_the_same_key(designer, colleague):
    add_hare(designer)
    scheduled = schedule(designer)
    add_hare(colleague, price=77)
    after(3)
    assert (outcome(scheduled), Species.objects.get(key="hare").price) == ("failed", 77)


def test_it_is_not_published_for_someone_who_is_no_longer_a_designer(designer, colleague):
    edit(price=60)
    scheduled = schedule(designer)
    User.objects.get(username="designer").groups.clear()
    after(3)
    assert "Its author may no longer publish." in colleague.get(scheduled.get_absolute_url()).text


def test_it_can_be_moved_cancelled_and_brought_back(designer):
    add_hare(designer)
    url = schedule(designer).get_absolute_url()
    submit(designer, url, button="move", at=in_hours(5))
    after(3)
    submit(designer, url, button="cancel")
    after(6)
    assert (Release.objects.count(), pending_changes()) == (1, [])
    submit(designer, url)
    assert [change.id for change in pending_changes()] == [
        ("species", "hare"),
        ("species_needs", "hare"),
    ]


def test_a_page_left_open_cannot_undo_it_once_it_is_published(designer):
    edit(price=60)
    scheduled = schedule(designer)
    url = scheduled.get_absolute_url()
    form = Controls(designer.get(url)).values
    after(3)
    for button in {"cancel": "1"}, {"move": "1", "at": in_hours(9)}, {}:
        assert "Nothing was done" in designer.post(url, form | button, follow=True).text
    assert outcome(scheduled) == "published"


def test_a_crash_leaves_it_waiting_and_a_fault_does_not_hold_up_the_next(designer):
    edit(price=60)
    first = schedule(designer, note="Dearer", announce="on")
    edit("duck", appeal=7)
    second = schedule(designer, 3)
    crash = patch.object(ScheduledRelease, "save", side_effect=OperationalError)
    with crash, pytest.raises(OperationalError):
        after(4)
    assert (outcome(first), live().price) == ("waiting", 50)
    with patch.object(scheduling, "write_in_journals", side_effect=ValueError):
        after(5)
    assert (outcome(first), outcome(second)) == ("failed", "published")
    assert (live().price, live("duck").appeal) == (50, 7)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_workers_publish_it_once(designer, zoo):
    edit(price=60)
    number = schedule(designer, note="Dearer", announce="on").pk
    ScheduledRelease.objects.update(publish_at=timezone.now())
    with patch.object(scheduling, "_publish", wraps=scheduling._publish) as publishing:
        race(*[lambda: scheduling.publish_if_due(number)] * 2, after=(scheduling, "replayed"))
    assert (publishing.call_count, Release.objects.count(), live().price) == (1, 2, 60)


def test_the_calendar_has_all_that_is_dated(designer):
    add_period("fair", "2031-03-10", "2031-03-12", decorations=["bench"])
    operations.publish()
    add_period("launch", "2031-03-20", "", lab_offers=["duck"])
    schedule(designer, note="Ducks")
    add_period("farewell", "", "2031-03-30")
    page = designer.get(CALENDAR, {"month": "2031-03"})
    days = [day for week in page.context["weeks"] for day in week if day.periods]
    assert [(day.date.day, day.periods[0].period.key, day.periods[0].source) for day in days] == [
        *((day, "fair", "") for day in (10, 11, 12)),
        (20, "launch", "Scheduled"),
        (30, "farewell", "In the draft"),
    ]
    assert all(text in page.text for text in ("Ducks", "Bench", "From March 20, 2031"))
    assert designer.get(CALENDAR, {"month": "9999-12"}).status_code == 200


@pytest.mark.parametrize(
    ("period", "warning"),
    [
        ({"last_day": "2001-01-03", "decorations": ["bench"]}, "It is over already"),
        ({"last_day": "2999-01-06", "programmes": ["meadows"]}, "no week may begin"),
        ({"last_day": "2999-01-07", "programmes": ["meadows"]}, "runs in no other week"),
    ],
)
def test_the_review_warns_of_dates_that_cannot_work(designer, period, warning):
    add_period(first_day=period["last_day"][:8] + "01", **period)
    assert warning in designer.get(PUBLISH).text


def test_the_review_warns_of_a_new_row_whose_period_stays_behind(designer):
    LabOffer.objects.create(
        key="fair",
        lab=LabKind.objects.first(),
        species=Species.objects.get(key="fox"),
        weight=1,
        price_factor=3,
    )
    period = add_period(last_day="2999-01-01", lab_offers=["fair"])
    assert "with no dates" not in designer.get(PUBLISH).text
    period.not_ready = True
    period.save()
    assert "with no dates" in designer.get(PUBLISH).text
