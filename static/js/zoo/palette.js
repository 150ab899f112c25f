// A link from elsewhere can pick a decoration or a biome that is far down its list.

let shown = null;

function showPicked() {
  const picked = document.querySelector(":is(#palette, #biomes) [aria-current]");
  const name = picked?.closest("[id]").id;
  if (picked && name !== shown) {
    // Only the list scrolls: on a phone, the page must go on showing the zoo.
    const list = picked.closest("#palette, #biomes");
    const [item, frame] = [picked.getBoundingClientRect(), list.getBoundingClientRect()];
    const beyond = (start, end) => Math.min(0, item[start] - frame[start]) + Math.max(0, item[end] - frame[end]);
    list.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }
  shown = name;
}

showPicked();
document.addEventListener("page:visited", showPicked);
