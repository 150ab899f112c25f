// Teaches htmx to update the page in place, so that focus, scroll and animations carry on.
// Other modules hear "page:updating" just before, and "page:updated" just after.

import { patch } from "./patch.js";

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    // Whatever answered, it was not a game screen: keep the one that is showing.
    if (!fragment.firstElementChild) return [];
    document.dispatchEvent(new Event("page:updating"));
    const focused = document.activeElement;
    const heir = focused?.closest("[data-keeps-focus]");
    patch(target, fragment.firstElementChild);
    // Some browsers blur an element that changes places, as figures do when their order changes.
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
    if (!focused?.isConnected) heir?.querySelector(".button")?.focus({ preventScroll: true });
    document.dispatchEvent(new Event("page:updated"));
    return [target];
  },
});
