"""A step that migrations share. Released ones import it, so it stays where it is."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace


def carry_permissions(old: str, new: str) -> migrations.RunPython:
    """Give a moved or renamed model, by its label, the rights and the admin history that it had."""

    def relabel(registry: Apps, before: str, after: str) -> None:
        (old_app, old_name), (new_app, new_name) = before.split("."), after.split(".")
        types = registry.get_model("contenttypes", "ContentType").objects
        # `RenameModel` has already changed the name, unless the app changes too.
        moved = types.filter(app_label=old_app, model__in=[old_name, new_name])
        permissions = registry.get_model("auth", "Permission").objects
        permissions.filter(content_type__in=moved).update(
            codename=Replace("codename", Value(old_name), Value(new_name))
        )
        moved.update(app_label=new_app, model=new_name)

    return migrations.RunPython(
        lambda registry, _: relabel(registry, old, new),
        lambda registry, _: relabel(registry, new, old),
    )
