from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Options:
    """What one run plays. With no `purse`, each zoo gets the one that matches its level."""

    ticks: int
    zoos: int
    seed: int = 1
    level: int = 1
    purse: int | None = None
    expeditions: bool = False
    detailed: bool = False

    def arguments(self) -> list[str]:
        """For `simulate`."""
        numbers = "ticks", "zoos", "seed", "level", "purse"
        return [
            *(
                f"--{name}={value}"
                for name in numbers
                if (value := getattr(self, name)) is not None
            ),
            *(f"--{name}" for name in ("expeditions", "detailed") if getattr(self, name)),
        ]
