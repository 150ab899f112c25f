from django.urls import path

from apps.pages.social.views import conversations, guestbooks, safety

urlpatterns = [
    path("messages/", conversations.conversations, name="conversations"),
    path("messages/<int:site_id>/", conversations.conversation, name="conversation"),
    path("messages/<int:site_id>/write/", conversations.write_message, name="write_message"),
    path("messages/<int:site_id>/read/", conversations.read_messages, name="read_messages"),
    path("zoos/<int:site_id>/guestbook/", guestbooks.guestbook, name="guestbook"),
    path("zoos/<int:site_id>/guestbook/sign/", guestbooks.sign_guestbook, name="sign_guestbook"),
    path("guestbook-entries/<int:entry_id>/remove/", guestbooks.remove_entry, name="remove_entry"),
    path("zoos/<int:site_id>/block/", safety.block_player, name="block_player"),
    path("zoos/<int:site_id>/unblock/", safety.unblock_player, name="unblock_player"),
    path("safety/", safety.safety, name="safety"),
    path("safety/received/", safety.received_texts, name="received"),
    path("reports/", safety.file_report, name="file_report"),
    path("reports/<slug:subject>/<int:number>/", safety.report, name="report"),
]
