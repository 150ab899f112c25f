// An update keeps what is typed, so this empties the box once its text has been accepted.
// The server says so by changing `data-latest-own`.

const writing = () => document.getElementById("write");
let sent = null;

document.addEventListener("submit", ({ target: form }) => {
  if (!writing()?.contains(form) || !form.elements.text) return;
  sent = { text: form.elements.text.value, latest: writing().dataset.latestOwn };
});

document.addEventListener("page:visited", () => {
  const box = writing()?.querySelector("textarea");
  if (!sent || !box || writing().dataset.latestOwn === sent.latest) return;
  // The player may have gone on typing.
  if (box.value.startsWith(sent.text)) box.value = box.value.slice(sent.text.length);
  sent = null;
});
