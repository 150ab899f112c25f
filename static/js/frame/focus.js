// The focus never falls to the page's body. When an update takes away what had it, it goes to the
// nearest thing that is left; when an action leads to another screen, to that screen's title.

const ARRIVING = "arriving";
// From the last control that had the focus up to the page: each element, and what lay beside it.
let trail = [];

function remember(element) {
  // A question stands in for the button that asked it.
  if (!element?.closest("#page") || element.closest("#question")) return;
  trail = [];
  for (let step = element; step.id !== "page"; step = step.parentElement) {
    const siblings = [...step.parentElement.children];
    const at = siblings.indexOf(step);
    trail.push(step, ...siblings.slice(at + 1), ...siblings.slice(0, at).reverse());
  }
}

function give(element) {
  // Not a button inside it: a second Enter would then buy or sell something else.
  const heir = element.matches("[tabindex]") ? element : (element.querySelector("[tabindex='0']") ?? element);
  if (!heir.isConnected || heir.matches(":disabled") || !heir.getClientRects().length) return false;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
  return heir === document.activeElement;
}

const isLost = () => document.activeElement === document.body || document.activeElement.matches(":disabled");
const title = () => document.querySelector("main h1") ?? document.querySelector("main");

function recover() {
  if (isLost()) [...trail.filter((each) => each.closest("main, #top-bar")), title()].some(give);
}

const toReveal = () => document.querySelector("[data-reveal]");
let revealed = toReveal()?.dataset.reveal;

// What an action brings up elsewhere on the page, such as a patron's reply.
function reveal() {
  const element = toReveal();
  if (element && element.dataset.reveal !== revealed && give(element)) element.scrollIntoView({ block: "center" });
  revealed = element?.dataset.reveal;
}

document.addEventListener("focusin", ({ target }) => remember(target));
// Safari gives no focus to a button that is clicked.
document.addEventListener("submit", ({ submitter }) => remember(submitter));

// Deferred, so as to come after the screens' own ideas of where the focus goes.
document.addEventListener("page:visited", () => setTimeout(reveal));
document.addEventListener("page:visited", () => setTimeout(recover));
document.addEventListener("page:updating", () => isLost() || setTimeout(recover));

document.addEventListener("page:leaving", () => sessionStorage.setItem(ARRIVING, "yes"));
if (sessionStorage.getItem(ARRIVING)) {
  sessionStorage.removeItem(ARRIVING);
  recover();
}
