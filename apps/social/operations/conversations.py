from apps.core.pruning import keep_latest
from apps.core.rules.refusals import Refusal
from apps.notifications.operations.reading import put_away
from apps.social.models import PrivateMessage
from apps.social.operations.conduct import admit_text
from apps.social.operations.meeting import meeting
from apps.social.operations.telling import news_from, tell
from apps.social.queries.conversations import unread_by
from apps.social.queries.ties import are_friends, player_at
from apps.social.rules.content import SocialTuning
from apps.social.rules.conversations import KEPT_IN_A_CONVERSATION, MessageNews, MessageRefusal


def write_message(zoo_id: int, site_id: int, text: str) -> PrivateMessage:
    friend = player_at(zoo_id, site_id)
    with meeting(zoo_id, friend) as (zoo, edit):
        if not are_friends(zoo_id, friend.pk):
            raise Refusal(MessageRefusal.ONLY_FRIENDS_WRITE)
        most = edit.content.one(SocialTuning).message_length
        text = admit_text(zoo_id, edit.content, text, most)
        message = PrivateMessage.objects.create(sender=zoo, recipient=friend, text=text)
        sent = PrivateMessage.objects.filter(sender=zoo, recipient=friend)
        keep_latest(sent, KEPT_IN_A_CONVERSATION)
        tell(zoo, friend, MessageNews.NEW_MESSAGE)
        return message


def read_messages(zoo_id: int, site_id: int, up_to: int) -> None:
    """Those that came after `up_to` stay unread."""
    other = player_at(zoo_id, site_id)
    with meeting(zoo_id, other) as (zoo, _):
        unread = unread_by(zoo_id).filter(sender=other)
        unread.filter(pk__lte=up_to).update(read=True)
        if not unread.exists():
            news = news_from(other, zoo).filter(code=MessageNews.NEW_MESSAGE.name, hidden=False)
            put_away(news, hidden=True)
