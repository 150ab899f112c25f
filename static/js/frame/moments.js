// Notices what an update changed, and announces each as a "moment" for the eye and the ear.

const BY_JOURNAL_CODE = {
  BORN: "birth",
  BORN_FOR_SALE: "birth",
  RARE_BIRTH: "birth",
  RARE_BIRTH_FOR_SALE: "birth",
  BEST_BIRTH: "birth",
  DELIVERY_COMPLETE: "delivery",
  DELIVERY_WAITS: "delivery",
  LOT_SOLD: "triumph",
  LOT_WON: "triumph",
  UNLOCKED: "triumph",
  IN_DANGER: "alarm",
  DIED: "alarm",
};

const find = (selector) => document.querySelector(selector);

export function announce(name, details = {}) {
  document.dispatchEvent(new CustomEvent("moment", { detail: { name, ...details } }));
}

function survey() {
  const pieces = [...document.querySelectorAll("#figures .piece")];
  return {
    coins: Number(find("#purse")?.dataset.coins),
    objectiveMet: Boolean(find("#objective.met")),
    newborn: find(".newborn")?.id,
    mapLevel: Number(find("#map")?.dataset.level),
    fogRefused: Boolean(find("#main[data-refused]")),
    pieces: new Map(pieces.map(({ id, dataset }) => [id, { plot: dataset.plot, level: dataset.level }])),
  };
}

function compare(before, now) {
  if (now.coins > before.coins) announce("coins", { gain: now.coins - before.coins });
  if (now.objectiveMet && !before.objectiveMet) announce("triumph", { element: find("#objective") });
  if (now.newborn && now.newborn !== before.newborn) announce("wonder", { element: find(".newborn .halo") });
  if (now.mapLevel > before.mapLevel) announce("reveal");
  if (now.fogRefused && !before.fogRefused) announce("refusal");
  for (const [id, { plot, level }] of before.pieces.size ? now.pieces : []) {
    const [was, element] = [before.pieces.get(id), document.getElementById(id)];
    if (plot !== was?.plot) announce("landing", { element });
    else if (level !== was.level) announce("upgrade", { element });
  }
}

let shown = survey();

document.addEventListener("page:updated", () => {
  const before = shown;
  shown = survey();
  compare(before, shown);
});

document.addEventListener("toast", ({ target: toast }) => {
  const name = toast.matches(".error") ? "refusal" : BY_JOURNAL_CODE[toast.dataset.code];
  if (name) announce(name, { element: toast });
  else if (toast.matches(".success")) announce("done");
});
