// The server paints the coat as its colours are chosen, so the preview and the game share one rule.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const PAUSE_MS = 150;
  const preview = document.getElementById("coat-preview");
  const form = preview.closest("form");
  const editorOf = (name) => window.reactJsonForm?.getFormInstance(`id_${name}_jsonform`);
  const swaps = editorOf("swaps");
  if (!swaps) return;
  let timer, latest, drawn;

  const draw = async () => {
    const body = new URLSearchParams({ row: preview.dataset.row });
    for (const name of "csrfmiddlewaretoken species left_out dark light tint eyes swaps".split(" ")) {
      body.set(name, form.elements[name].value);
    }
    if (drawn === String(body)) return;
    drawn = String(body);
    latest?.abort();
    const { signal } = (latest = new AbortController());
    try {
      // A redirect means that the session has ended: the login page is no preview.
      const answer = await fetch(preview.dataset.url, { method: "POST", body, signal, redirect: "error" });
      if (!answer.ok) throw new Error(answer.statusText);
      preview.innerHTML = await answer.text();
    } catch {
      if (signal.aborted) return;
      drawn = null;
      preview.textContent = preview.dataset.failure;
    }
  };

  const drawSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE_MS);
  };

  // A colour gets one row, which at first keeps it as it is.
  preview.addEventListener("click", (event) => {
    const colour = event.target.closest("button")?.value;
    if (!colour) return;
    const rows = JSON.parse(form.elements.swaps.value || "[]");
    let index = rows.findIndex((row) => row.colour.toLowerCase() === colour);
    if (index < 0) {
      index = rows.push({ colour, becomes: colour }) - 1;
      swaps.update({ data: rows });
    }
    requestAnimationFrame(() => form.querySelector(`.field-swaps [name$="${index}§becomes"]`)?.focus());
    drawSoon();
  });

  form.addEventListener("input", drawSoon);
  for (const editor of [swaps, editorOf("left_out")]) editor.addEventListener("change", drawSoon);
  draw();
});
