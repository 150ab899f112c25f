// Moves a simulation's progress bar, and opens its result when it is over.

const WAIT_MS = 1500;
const bar = document.querySelector("progress[data-source]");

async function look() {
  // A lost connection is tried again.
  const answer = await fetch(bar.dataset.source).catch(() => null);
  if (answer?.status === 204 || answer?.redirected) {
    location.assign(bar.dataset.result);
    return;
  }
  if (answer?.ok) bar.value = Number(await answer.text());
  setTimeout(look, WAIT_MS);
}

if (bar) setTimeout(look, WAIT_MS);
