// Names what is under the pointer at once: a browser's own tooltip is slow to come.

const MARGIN_PIXELS = 14;
const tip = document.body.appendChild(document.createElement("p"));
tip.className = "map-tip";
tip.hidden = true;
tip.ariaHidden = "true";

// Its title becomes its label, or the browser would show a second tooltip.
function nameOf(element) {
  const title = element.querySelector(":scope > title");
  if (title) element.setAttribute("aria-label", title.textContent);
  title?.remove();
  return element.getAttribute("aria-label");
}

document.addEventListener("pointermove", ({ target, clientX, clientY, pointerType, buttons }) => {
  const named = pointerType !== "touch" && !buttons && target.closest?.(".site, .truck, #fog");
  tip.hidden = !named;
  if (!named) return;
  tip.textContent = nameOf(named);
  const last = document.documentElement.clientWidth - tip.offsetWidth - MARGIN_PIXELS;
  tip.style.translate = `${Math.min(clientX + MARGIN_PIXELS, last)}px ${clientY + MARGIN_PIXELS}px`;
});

for (const type of ["pointerleave", "wheel", "keydown"]) {
  document.documentElement.addEventListener(type, () => (tip.hidden = true), { passive: true });
}
