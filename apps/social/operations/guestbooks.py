from apps.core.pruning import keep_latest
from apps.core.rules.refusals import Refusal
from apps.social.models import GuestbookEntry
from apps.social.operations.conduct import admit_text, use_rate
from apps.social.operations.meeting import meeting
from apps.social.operations.telling import tell
from apps.social.queries.guestbooks import removable_by
from apps.social.queries.ties import are_friends, player_at
from apps.social.queries.visits import require_visit
from apps.social.rules import guestbooks
from apps.social.rules.content import SocialTuning
from apps.social.rules.guestbooks import GuestbookNews, GuestbookRefusal
from apps.social.rules.texts import Rate
from apps.zoo.operations.store import acting


def sign_guestbook(zoo_id: int, site_id: int, stamp: str, text: str = "") -> GuestbookEntry:
    host = player_at(zoo_id, site_id)
    with meeting(zoo_id, host) as (zoo, edit):
        content = edit.content
        if host.pk == zoo_id:
            raise Refusal(GuestbookRefusal.OWN_GUESTBOOK)
        require_visit(zoo, content, host)
        guestbooks.require_stamp(content, stamp)
        if text := text.strip():
            if not are_friends(zoo_id, host.pk):
                raise Refusal(GuestbookRefusal.STAMP_ONLY)
            text = admit_text(zoo_id, content, text, content.one(SocialTuning).note_length)
        use_rate(zoo_id, content, Rate.REQUESTS)
        entry = GuestbookEntry.objects.create(host=host, guest=zoo, stamp=stamp, text=text)
        book = GuestbookEntry.objects.filter(host=host)
        # The guest's own first, so that signing again pushes nobody else out.
        keep_latest(book.filter(guest=zoo), guestbooks.KEPT_OF_A_GUEST)
        keep_latest(book, guestbooks.KEPT_IN_A_BOOK)
        tell(zoo, host, GuestbookNews.GUESTBOOK_SIGNED)
        return entry


def remove_entry(zoo_id: int, entry_id: int) -> None:
    with acting(zoo_id):
        removable_by(zoo_id, entry_id).delete()
