// The server redraws the preview as the form is filled in, and says which models the file has.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const TYPING_PAUSE_MS = 250;
  const form = document.getElementById("making");
  const preview = document.getElementById("preview");
  const { file, kept_file: keptFile, model, sprite, key } = form.elements;
  let timer, latest;
  let suggestedKey = "";

  const follow = () => {
    const [chosen, offered] = [model.value, [...preview.querySelector("[data-models]").options]];
    // Replacing them would close the list while it is open.
    const listed = (options) => [...options].map((option) => option.text).join();
    if (listed(offered) !== listed(model.options)) {
      model.replaceChildren(...offered);
      model.value = chosen;
      if (!model.value) model.selectedIndex = 0;
    }
    for (const { value, textContent } of preview.querySelectorAll("data")) {
      document.getElementById(value).placeholder = textContent;
    }
  };

  const fail = (textContent) => {
    latest?.abort();
    preview.replaceChildren(Object.assign(document.createElement("p"), { className: "fault", role: "alert", textContent }));
    preview.ariaBusy = false;
  };

  const draw = async () => {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    preview.ariaBusy = true;
    try {
      // A redirect means that the session has ended: the login page is no preview.
      const options = { method: "POST", body: new FormData(form), signal, redirect: "error" };
      const answer = await fetch(preview.dataset.url, options);
      const html = await answer.text();
      if (!answer.ok || !html.includes("data-models")) throw new Error(answer.statusText);
      preview.innerHTML = html;
      preview.ariaBusy = false;
      follow();
    } catch {
      if (!signal.aborted) fail(preview.dataset.failure);
    }
  };

  const showFitting = () => {
    document.getElementById("fitting").hidden = !file.value && !keptFile.value;
  };

  // A file and a sprite replace each other.
  const changeArt = (source) => {
    keptFile.value = "";
    document.getElementById("kept-file")?.remove();
    model.selectedIndex = 0;
    if (source === sprite) file.value = "";
    else if (sprite) sprite.value = "";
    if (key && ["", suggestedKey].includes(key.value) && file.value) {
      key.value = suggestedKey = file.files[0].name.toLowerCase().replace(/\.vox$/, "").replace(/[^a-z0-9]+/g, "_").replace(/^[^a-z]+/, "");
    }
    showFitting();
  };

  form.addEventListener("input", ({ target }) => {
    // Sent, it could be refused with the whole form.
    const tooLarge = file.files[0]?.size > Number(file.dataset.mostBytes);
    if (tooLarge) file.value = "";
    if (target === file || target === sprite) changeArt(target);
    clearTimeout(timer);
    if (tooLarge) fail(file.dataset.tooLarge);
    else timer = setTimeout(draw, TYPING_PAUSE_MS);
  });
  showFitting();
  form.querySelector("[aria-invalid]")?.focus();
  draw();
});
