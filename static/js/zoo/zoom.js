// Enlarges the scene about the middle of the stage, which then scrolls.

const ZOOMS = [1, 1.6, 2.4, 3.4];
const root = document.documentElement;
let level = 0;

function zoomBy(steps) {
  const stage = document.getElementById("stage");
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  level = Math.max(0, Math.min(ZOOMS.length - 1, level + steps));
  root.style.setProperty("--zoom", ZOOMS[level]);
  root.classList.toggle("zoomed", level > 0);
  stage.scrollTo(
    across * stage.scrollWidth - stage.clientWidth / 2,
    down * stage.scrollHeight - stage.clientHeight / 2,
  );
}

root.classList.add("zoomable");
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom-by]");
  if (button) zoomBy(Number(button.dataset.zoomBy));
});
