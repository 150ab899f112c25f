from apps.core.rules.refusals import NotFound, Refusal
from apps.social.models import Report
from apps.social.models.reports import Outcome
from apps.social.operations.conduct import use_rate
from apps.social.queries.reports import evidence_for, waiting_reports
from apps.social.rules.content import SocialTuning
from apps.social.rules.reports import MOST_WAITING, ReportRefusal
from apps.social.rules.texts import Rate, clean_text
from apps.zoo.operations.store import acting


def file_report(zoo_id: int, subject: str, number: int, note: str = "") -> Report:
    """A muted player may report too. Names can be reported again once they have changed."""
    author_id = evidence_for(zoo_id, subject, number).author_id
    # Under the author's lock, so that no copy outlasts an account that is being deleted.
    with acting(zoo_id, author_id) as (_, edit):
        evidence = evidence_for(zoo_id, subject, number)
        if evidence.author_id != author_id:
            raise NotFound
        words = [[part.name, text] for part, text in evidence.quotes]
        earlier = Report.objects.filter(reporter=zoo_id, subject=subject, number=number)
        if any(each.outcome == Outcome.OPEN or each.words == words for each in earlier):
            raise Refusal(ReportRefusal.ALREADY_REPORTED)
        if waiting_reports().filter(reporter=zoo_id).count() >= MOST_WAITING:
            raise Refusal(ReportRefusal.TOO_MANY_REPORTS, most=MOST_WAITING)
        if note := note.strip():
            note = clean_text(note, edit.content.one(SocialTuning).note_length)
        use_rate(zoo_id, edit.content, Rate.REPORTS)
        return Report.objects.create(
            reporter_id=zoo_id,
            author_id=author_id,
            subject=subject,
            number=number,
            words=words,
            note=note,
        )
