// Marks messages as read while the player is there to read them, and sends on Enter.

const ATTENTION_MS = 120_000;
let activeAt = performance.now();
let marked = null;

function markRead() {
  const holder = document.getElementById("mark-read");
  if (!holder) return;
  holder.hidden = true;
  const form = holder.querySelector("form");
  const away = document.hidden || performance.now() - activeAt > ATTENTION_MS;
  if (away || form.elements.up_to.value === marked) return;
  marked = form.elements.up_to.value;
  form.requestSubmit();
}

for (const name of ["pointerdown", "keydown", "visibilitychange"]) {
  document.addEventListener(name, () => {
    activeAt = performance.now();
    markRead();
  });
}
document.addEventListener("page:updated", markRead);
window.addEventListener("load", markRead);

// On a phone, Enter is the only way to start a new line.
document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (!sends || event.target.id !== "text" || !matchMedia("(pointer: fine)").matches) return;
  event.preventDefault();
  if (!event.repeat) event.target.form.querySelector("button").click();
});

document.addEventListener("submit", ({ target: form }) => {
  if (form.elements.text) document.getElementById("thread").scrollTop = 0;
});
