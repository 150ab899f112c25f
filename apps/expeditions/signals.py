from django.dispatch import Signal

# An expedition's last fight is won. Sent with `estate` and `zone_id`, under the zoo's lock.
zone_cleared = Signal()
