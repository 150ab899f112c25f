// django-jsonform has no translations and ties no label to its input: mend what it draws.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const write = (element, text) => {
    if (element.textContent !== text) element.textContent = text;
  };

  const mend = (editor) => {
    const words = editor.dataset;
    const each = (selector, change) => editor.querySelectorAll(selector).forEach(change);
    const title = (text) => (button) => (button.title = button.ariaLabel = text);
    each(".rjf-add-button", (button) => write(button, (button.title = words.add)));
    each(".rjf-remove-button", title(words.remove));
    each(".rjf-move-up-button", title(words.moveUp));
    each(".rjf-move-down-button", title(words.moveDown));
    each("option[disabled]", (option) => write(option, words.choose));
    each(".rjf-form-row", (cell) => {
      const input = cell.querySelector("input, select");
      if (input) input.ariaLabel = cell.querySelector("label").textContent;
    });
  };

  const mendAll = () => document.querySelectorAll(".studio-rows").forEach(mend);
  new MutationObserver(mendAll).observe(document.body, { childList: true, subtree: true });
  mendAll();
});
