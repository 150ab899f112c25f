"""Web push, which is off without a contact: see docs/operators/push.md."""

from builazoo.settings.variables import mailbox

PUSH_CONTACT = mailbox("BUILAZOO_PUSH_CONTACT")
# How often a worker looks for something to push.
PUSH_SECONDS = 10
