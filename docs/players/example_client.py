"""Plays Builazoo's first objectives over the API, with nothing but Python.

    BUILAZOO_TOKEN=… python example_client.py http://127.0.0.1:8000

The game names the next task, and this does it. It stops after the first sale at auction.
"""

import json
import os
import sys
import time
import uuid
from collections.abc import Callable
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

LAST_OBJECTIVE = "first_sale"
Json = dict[str, Any]


class Refused(Exception):
    """A rule of the game said no, and nothing changed."""


class Api:
    def __init__(self, site: str, token: str) -> None:
        self.root, self.token = f"{site.rstrip('/')}/api/v1/", token

    def get(self, route: str) -> Any:
        return self._send(Request(self.root + route))

    def post(self, route: str, **body: Any) -> Any:
        # With a key, a request that is sent again acts only once.
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        return self._send(Request(self.root + route, json.dumps(body).encode(), headers))

    def _send(self, request: Request) -> Any:
        request.add_header("Authorization", f"Token {self.token}")
        while True:
            try:
                with urlopen(request, timeout=60) as response:
                    return json.loads(response.read() or "null")
            except HTTPError as error:
                with error:
                    if error.code == 409:
                        raise Refused(json.load(error)["message"]) from None
                    if error.code != 429:
                        raise
                    time.sleep(int(error.headers["Retry-After"]))


def place(api: Api, errand: Json, wanted: int) -> None:
    spots = [spot for spot in api.get(f"animals/{errand['animal']}/spots/") if not spot["harmful"]]
    if not spots:
        raise Refused("No free cell suits this animal.")
    best = max(
        spots, key=lambda spot: (bool(spot["mates"]), not spot["dangers"], spot["fertility"])
    )
    api.post(f"animals/{errand['animal']}/place/", x=best["x"], y=best["y"])


def buy_animal(api: Api, errand: Json, wanted: int) -> None:
    """The cheapest adult that can live on the zoo's main biome."""
    biomes = [cell["biome"] for cell in api.get("zoo/")["cells"]]
    main = max(sorted(biomes), key=biomes.count)
    suitable = errand["species"] or [
        species["key"]
        for species in api.get("species/")
        if any(home["biome"] == main and home["survival"] == 1 for home in species["habitats"])
    ]
    offers = [
        (offer["price"], lab["trip_ticks"], lab["id"], offer["key"])
        for lab in api.get("labs/")
        for offer in lab["offers"]
        if offer["species"] in suitable and not offer["baby"] and not offer["refusal"]
    ]
    if not offers:
        raise Refused("No lab has a suitable animal that the zoo can buy.")
    *_, lab, offer = min(offers)
    api.post(f"labs/{lab}/buy/", offer=offer)


def upgrade(api: Api, errand: Json, wanted: int) -> None:
    api.post(f"buildings/{errand['building']}/upgrade/")


def set_out(api: Api, errand: Json, wanted: int) -> None:
    api.post(f"zones/{api.get('zones/')[0]['id']}/set-out/")


def fight(api: Api, errand: Json, wanted: int) -> None:
    resting = api.get("expedition/")["expedition"]["stage"] == "breather"
    api.post("expedition/press-on/" if resting else "expedition/auto-resolve/")


def buy_food(api: Api, errand: Json, wanted: int) -> None:
    city = next(site for site in api.get("world/")["sites"] if site["type"] == "city")
    api.post(f"cities/{city['id']}/food/", rations=wanted)


def list_animal(api: Api, errand: Json, wanted: int) -> None:
    """With a reserve, the lot accepts its best bid by itself."""
    animal = next(each for each in api.get("zoo/")["animals"] if each["id"] == errand["animal"])
    prices = next(
        each for each in api.get("market/prices/") if each["species"] == animal["species"]
    )
    api.post("lots/", animal=animal["id"], opening_price=prices["least"], reserve=prices["least"])


def answer(api: Api, errand: Json, wanted: int) -> None:
    for lot in api.get("market/my-lots/")["results"]:
        if lot["status"] == "deciding":
            api.post(f"lots/{lot['id']}/accept/")


# By the errand's `task`. Each is also told how much of the objective is still wanted.
TASKS = {
    "place": place,
    "buy_animal": buy_animal,
    "upgrade": upgrade,
    "set_out": set_out,
    "fight": fight,
    "buy_food": buy_food,
    "list": list_animal,
    "answer": answer,
}


def take_a_step(api: Api, step: Json) -> None:
    objective, errand = step["objective"], step["errand"]
    if step["met"]:
        api.post(f"objectives/{objective['key']}/claim/")
        print(f"Done: {objective['name']}")
    elif errand["hold"]:
        raise Refused(errand["hold"]["message"])
    elif errand["task"] in TASKS:
        TASKS[errand["task"]](api, errand, step["target"] - step["progress"])
    else:
        raise Refused(f"Over to you: this client cannot {errand['task']}.")


def play(api: Api, wait: Callable[[float], object] = time.sleep) -> None:
    """The first objective that can move on does. If none can, it waits for a tick."""
    tick_seconds = api.get("zoo/")["tick_seconds"]
    while steps := objectives_left(api):
        reasons = []
        for step in steps:
            try:
                take_a_step(api, step)
                break
            except Refused as refused:
                reasons.append(refused)
        else:
            print(f"Waiting. {reasons[0]}")
            wait(tick_seconds)


def objectives_left(api: Api) -> list[Json]:
    steps = api.get("objectives/")
    keys = [step["objective"]["key"] for step in steps]
    return steps[: keys.index(LAST_OBJECTIVE) + 1] if LAST_OBJECTIVE in keys else []


if __name__ == "__main__":
    if len(sys.argv) != 2 or "BUILAZOO_TOKEN" not in os.environ:
        sys.exit(__doc__)
    try:
        play(Api(sys.argv[1], os.environ["BUILAZOO_TOKEN"]))
    except URLError as error:
        sys.exit(f"{error}. Check the address and the token.")
