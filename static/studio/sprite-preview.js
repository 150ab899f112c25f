// The server draws the boxes as they are typed, so the preview and the game share one renderer.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const TYPING_PAUSE_MS = 120;
  const preview = document.getElementById("sprite-preview");
  const editor = window.reactJsonForm?.getFormInstance("id_boxes_jsonform");
  if (!editor) return;
  const { boxes, csrfmiddlewaretoken } = preview.closest("form").elements;
  let timer, latest;

  const draw = async () => {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const body = new URLSearchParams({
      boxes: boxes.value,
      csrfmiddlewaretoken: csrfmiddlewaretoken.value,
    });
    try {
      // A redirect means that the session has ended: the login page is no preview.
      const answer = await fetch(preview.dataset.url, { method: "POST", body, signal, redirect: "error" });
      if (!answer.ok) throw new Error(answer.statusText);
      preview.innerHTML = await answer.text();
    } catch {
      if (!signal.aborted) preview.textContent = preview.dataset.failure;
    }
  };

  // `boxes` holds them all. The editor's own inputs, seven a box, are more than a form may send.
  boxes.form.addEventListener("formdata", ({ formData }) => {
    for (const name of [...formData.keys()]) if (name.startsWith("rjf§")) formData.delete(name);
  });

  editor.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(draw, TYPING_PAUSE_MS);
  });
  draw();
});
