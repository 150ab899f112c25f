// Shows the chosen emblem and colours on every badge of a club's form, and the typed name.

function copy(from, badges, part, attribute) {
  const value = from.querySelector(part).getAttribute(attribute);
  for (const badge of badges) badge.querySelector(part).setAttribute(attribute, value);
}

function preview() {
  const form = document.querySelector(".club-form");
  const chosen = (name) => form?.querySelector(`[name=${name}]:checked + .club-badge`);
  const [emblem, colours] = [chosen("emblem"), chosen("colours")];
  if (!emblem || !colours) return;
  const badgesOf = (name) =>
    form.querySelectorAll(`[name=${name}] + .club-badge, .badge-preview .club-badge`);
  copy(emblem, badgesOf("colours"), "[data-emblem]", "d");
  copy(colours, badgesOf("emblem"), "[data-emblem]", "fill");
  copy(colours, badgesOf("emblem"), "[data-shield]", "fill");
  const name = form.querySelector("[data-name]");
  name.textContent = form.querySelector("[name=name]").value.trim() || name.dataset.name;
}

document.addEventListener("input", preview);
document.addEventListener("page:updated", preview);
// Going back restores a form's choices without an event.
window.addEventListener("pageshow", preview);
