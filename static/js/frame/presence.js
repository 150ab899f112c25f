// Tells the server that somebody is at the screen. Polls do not: a tab may be left open for weeks.

const AT_MOST_EVERY_MS = 5 * 60 * 1000;
let lastSent = -Infinity;

function notePresence(event) {
  if (!event.isTrusted || Date.now() - lastSent < AT_MOST_EVERY_MS) return;
  lastSent = Date.now();
  const { presenceUrl, csrf } = document.getElementById("page").dataset;
  const request = { method: "POST", headers: { "X-CSRFToken": csrf }, redirect: "manual" };
  fetch(presenceUrl, { ...request, keepalive: true }).catch(() => (lastSent = -Infinity));
}

document.addEventListener("pointerdown", notePresence);
document.addEventListener("keydown", notePresence);
