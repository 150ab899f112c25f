from rest_framework import serializers

from apps.api.inputs import Input, Key, String, Whole
from apps.api.outputs import Named, Output
from apps.social.models import PrivateMessage as Row


class Correspondent(Output):
    name = serializers.CharField(source="owner.username")
    zoo = serializers.IntegerField(source="site_id", help_text="The id that zoos/{id}/ takes.")


class PrivateMessage(Output):
    id = serializers.IntegerField()
    own = serializers.SerializerMethodField(help_text="You wrote it.")
    unread = serializers.SerializerMethodField(help_text="By you. Always false for your own.")
    text = serializers.CharField()
    created_at = serializers.DateTimeField()

    def get_own(self, message: Row) -> bool:
        return message.sender_id == self.caller.zoo.pk

    def get_unread(self, message: Row) -> bool:
        return not (message.read or self.get_own(message))


class Conversation(Output):
    player = Correspondent(source="other")
    latest = PrivateMessage()
    unread = serializers.IntegerField()


class Written(Output):
    """Without the text: an answer is kept in its request's receipt."""

    id = serializers.IntegerField()


class NewMessage(Input):
    text = String()


class ReadUpTo(Input):
    up_to = Whole(help_text="The id of the latest message that you have read.")


class Stamp(Named):
    pass


class GuestbookEntry(Output):
    id = serializers.IntegerField()
    guest = Correspondent()
    stamp = serializers.CharField()
    text = serializers.CharField(
        source="words", help_text="Empty unless you are the host, their friend or the guest."
    )
    created_at = serializers.DateTimeField()


class Signature(Input):
    stamp = Key()
    text = String(default="", allow_blank=True, help_text="Only for a friend's guestbook.")
