from apps.core.pruning import keep_latest
from apps.social.models import BoardPost
from apps.social.operations.clubs import news
from apps.social.operations.clubs.locking import in_club
from apps.social.operations.conduct import admit_text
from apps.social.queries.clubs import removable_post
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.club_messages import ClubNews
from apps.social.rules.content import SocialTuning


def write_post(zoo_id: int, text: str) -> BoardPost:
    with in_club(zoo_id) as (member, edit):
        club, content = member.club, edit.content
        text = admit_text(zoo_id, content, text, content.one(SocialTuning).message_length)
        post = club.posts.create(author=member.zoo, text=text)
        keep_latest(club.posts.all(), content.one(ClubTuning).posts_kept)
        news.tell_of(member.zoo, news.zoos_of(club), ClubNews.CLUB_POSTED, club, content)
        return post


def remove_post(zoo_id: int, post_id: int) -> None:
    with in_club(zoo_id) as (member, _):
        removable_post(member, post_id).delete()
