// Copies and shares a link. Without this, one click selects it.

const byId = (id) => document.getElementById(id);
const link = () => byId("shared-link").textContent;

async function copy({ dataset }) {
  try {
    await navigator.clipboard.writeText(link());
    byId("copied").textContent = dataset.done;
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it.
    getSelection().selectAllChildren(byId("shared-link"));
    byId("copied").textContent = dataset.failed;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "copy-link") copy(target);
  // Closing the share sheet rejects the promise.
  if (target.id === "share-link") navigator.share({ text: target.dataset.text, url: link() }).catch(() => {});
});

document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-share", "share" in navigator);
