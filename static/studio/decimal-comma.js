// A number field follows the browser's language, not the page's: an English browser drops the
// comma and reads 1,5 as 15. Every browser understands a point.
"use strict";

document.addEventListener("beforeinput", (event) => {
  const writesCommas = (0.5).toLocaleString(document.documentElement.lang).includes(",");
  if (!writesCommas || event.target.type !== "number" || !event.data?.includes(",")) return;
  event.preventDefault();
  // Nothing else can type at the caret of a number field.
  document.execCommand("insertText", false, event.data.replaceAll(",", "."));
});
