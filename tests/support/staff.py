"""Clients that are logged in to the admin."""

from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import create_staff


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def staff(name, role):
    create_staff(name, role)
    return signed_in(User.objects.get(username=name))
