from typing import Any

from django.conf import settings
from rest_framework import serializers as fields

from apps.accounts.models import User
from apps.api.inputs import Input, Key, String
from apps.api.outputs import Output
from apps.zoo.rules.founding import LONGEST_NAME


class Proof(Input):
    password = String(help_text="The current one.", style={"input_type": "password"})


class NewPassword(Proof):
    new_password = String(style={"input_type": "password"})


class NewEmail(Proof):
    email = fields.EmailField(
        allow_blank=True,
        max_length=User._meta.get_field("email").max_length,
        help_text="Empty to remove it.",
    )


class Confirmation(Input):
    token = String(help_text="The last part of the link that was mailed to the address.")


class LanguageChoice(Input):
    language = fields.ChoiceField([code for code, _ in settings.LANGUAGES])


class Founding(Input):
    zoo_name = String(max_length=LONGEST_NAME)
    friend = Key(required=False, help_text="The `code` of another player's invitation link.")


class Account(Output):
    name = fields.CharField(source="username")
    email = fields.CharField(allow_blank=True, help_text="Where reset links go.")
    unconfirmed_email = fields.CharField(allow_blank=True, help_text="It waits for its link.")
    language = fields.CharField(allow_blank=True, help_text="Of the pages; empty until chosen.")
    joined_at = fields.DateTimeField(source="date_joined")


class NewToken(Output):
    token = fields.CharField(source="*")


class PersonalData(Output):
    account = fields.DictField()
    failed_logins = fields.ListField(child=fields.DictField())
    operators_actions = fields.ListField(child=fields.DictField())
    zoo = fields.DictField(allow_null=True, help_text="A save, as `import_save` reads it.")
    history = fields.DictField(allow_null=True)

    def to_representation(self, data: dict[str, Any]) -> dict[str, Any]:
        """With the sections that other apps add, such as `notifications`."""
        return data | super().to_representation(data)
