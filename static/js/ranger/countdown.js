// Counts a shop's stock down, and shows the shop afresh when its time is up.

import { visit } from "../frame/live.js";

let deadline;

function read() {
  const seconds = document.getElementById("countdown")?.dataset.seconds;
  deadline = seconds && Date.now() + 1000 * seconds;
}

function show() {
  if (!deadline) return;
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const seconds = String(left % 60).padStart(2, "0");
  document.getElementById("countdown").textContent = `${Math.floor(left / 60)}:${seconds}`;
  if (left) return;
  deadline = undefined;
  visit(location.href);
}

read();
document.addEventListener("page:updated", read);
setInterval(show, 1000);
