// Has the browser ask before a form's unsaved values are left behind, whatever leads away.
// `data-form` is the form's id. With `data-unsaved`, the values that it came with are unsaved too.
"use strict";

{
  const { dataset } = document.currentScript;

  // By then the row editor and the inlines have written their fields.
  window.addEventListener("load", () => {
    const form = document.getElementById(dataset.form);
    const values = () => new URLSearchParams(new FormData(form)).toString();
    const saved = "unsaved" in dataset ? null : values();
    let sending = false;

    window.addEventListener("submit", (event) => {
      sending = event.target === form && !event.defaultPrevented;
    });
    window.addEventListener("beforeunload", (event) => {
      if (!sending && values() !== saved) event.preventDefault();
      sending = false;
    });
  });
}
