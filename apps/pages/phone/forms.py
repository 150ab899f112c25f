from django import forms

from apps.core.rules.numbers import MAX_AMOUNT
from apps.notifications.models import Device


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField()
    p256dh = forms.CharField()
    auth = forms.CharField()
    name = forms.CharField(max_length=Device.NAME_LENGTH, required=False)
    time_zone = forms.CharField(required=False)


class DeviceForm(forms.Form):
    device_id = forms.IntegerField(min_value=1, max_value=MAX_AMOUNT)


class QuietHoursForm(forms.Form):
    start = forms.IntegerField(min_value=0, max_value=23)
    end = forms.IntegerField(min_value=0, max_value=23)
    time_zone = forms.CharField()
