from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from django.db import transaction

from apps.game.management.arguments import whole_number
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable
from apps.sprites.models import Sprite
from apps.sprites.rules.vox import fitting
from apps.sprites.rules.vox.chunks import MOST_BYTES, VoxRefused
from apps.sprites.rules.vox.files import VoxFile
from apps.sprites.rules.vox.fitting import FOOTPRINTS, Footprint
from apps.studio.making import sprites

_ORDINAL = whole_number(1, 10**6)


class Command(OperatorCommand):
    help = "Make a sprite of the draft from a MagicaVoxel file, or replace the one with this key."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("key")
        parser.add_argument("path", type=Path)
        part = parser.add_mutually_exclusive_group()
        part.add_argument("--model", type=_ORDINAL, help="Which model or frame, from 1.")
        part.add_argument(
            "--scene",
            type=_ORDINAL,
            nargs="?",
            const=1,
            metavar="FRAME",
            help="All the models together, as the file places them.",
        )
        parser.add_argument(
            "--turn", type=int, choices=[0, 90, 180, 270], default=0, help="Degrees, clockwise."
        )
        parser.add_argument(
            "--footprint", choices=FOOTPRINTS, help="default: 1x1, or that of the sprite replaced"
        )
        parser.add_argument(
            "--size",
            type=whole_number(fitting.SMALLEST_SIZE, fitting.LARGEST_SIZE),
            default=fitting.FULL_SIZE,
            help="At 100, it fills its footprint.",
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, key: str, path: Path, scene: int | None, **options: Any) -> None:
        try:
            Sprite._meta.get_field("key").clean(key, None)
            with path.open("rb") as opened:
                data = opened.read(MOST_BYTES + 1)
            carving = sprites.carving_of(data, scene or options["model"] or 1, bool(scene))
        except ValidationError as error:
            raise CommandError(f"{key!r} cannot be a key. {error.messages[0]}") from None
        except OSError as error:
            raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
        except VoxRefused as refused:
            raise CommandError(f"{path} was not imported. {refused}") from None
        replaced = Sprite.objects.filter(key=key).first()
        usual = sprites.footprint_of(replaced) if replaced else Footprint()
        footprint = FOOTPRINTS.get(options["footprint"], usual)
        boxes = fitting.fitted(carving, footprint, options["turn"] // 90, options["size"])
        with transaction.atomic():
            sprites.save_sprite(key, boxes)
            record(self.operator, LogbookCode.IMPORTED_CONTENT, path=printable(path))
        file = VoxFile(data)
        if options["json"]:
            facts = {"key": key, **carving.read._asdict(), "boxes": len(boxes)}
            more = {"simplified": carving.is_simplified, "replaced": bool(replaced)}
            self.print_json(facts | more | {"models": len(file.names)})
            return
        lines = [sprites.summary_of(carving), *sprites.remarks_on(carving)]
        if len(file.names) > 1 and not (scene or options["model"]):
            lines.append(f"This is the first of {len(file.names)} models: choose with --model.")
        if file.scene_frames and not scene:
            lines.append("The file puts several models together: take them all with --scene.")
        done = "Replaced" if replaced else "Added"
        lines.append(f"{done} the sprite {key} in the draft. Nothing was published.")
        self.stdout.write("\n".join(lines))
