from rest_framework import serializers as fields

from apps.api.outputs import Output
from apps.social.queries.links import LinkStatus
from apps.world.models import SignUp


class InvitationLink(Output):
    url = fields.CharField(help_text="Only a path, if the server does not know its own address.")
    code = fields.CharField(help_text="What `account/zoo/` takes as `friend`.")
    brought = fields.IntegerField(help_text="Players who came by it, before any renewal too.")
    most = fields.IntegerField(help_text="How many it can bring.")
    full = fields.SerializerMethodField(help_text="It has no place left, or there is no room near.")
    sign_up = fields.ChoiceField(SignUp.values, help_text="The operators' setting, which it obeys.")

    def get_full(self, link: LinkStatus) -> bool:
        return link.full is not None
