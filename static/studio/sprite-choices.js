// Shows the chosen sprite beside every select whose name ends in "sprite". Its labels are keys.
"use strict";

{
  const { pictureUrl } = document.currentScript.dataset;

  const show = (select) => {
    let picture = select.parentElement.querySelector(".studio-choice");
    if (!picture) {
      picture = Object.assign(new Image(48, 48), { className: "studio-choice", alt: "" });
      select.after(picture);
    }
    picture.hidden = !select.value;
    if (!select.value) return;
    const source = `${pictureUrl}?${new URLSearchParams({ key: select.selectedOptions[0].text })}`;
    if (picture.getAttribute("src") !== source) picture.src = source;
  };

  const showAll = () => document.querySelectorAll('select[name$="sprite"]').forEach(show);
  document.addEventListener("change", showAll);
  // Rows come, go and swap places in inlines and in the row editor.
  new MutationObserver(showAll).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["class"],
  });
  showAll();
}
