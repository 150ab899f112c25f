// The two switches in the menu. Both are off until the player asks, and this browser remembers.

const switches = [...document.querySelectorAll("#sound input")];
const memoryOf = ({ name }) => `play ${name}`;
let loading = null;

async function apply() {
  if (!loading && !switches.some(({ checked }) => checked)) return null;
  const player = await (loading ??= import("./player.js"));
  await player.want(Object.fromEntries(switches.map(({ name, checked }) => [name, checked])));
  return player;
}

function recall() {
  for (const each of switches) each.checked = localStorage.getItem(memoryOf(each)) === "yes";
  apply();
}

for (const each of switches) {
  each.addEventListener("change", async () => {
    localStorage.setItem(memoryOf(each), each.checked ? "yes" : "no");
    const player = await apply();
    if (each.checked) player.playEffect("done");
  });
}

recall();
window.addEventListener("storage", recall);
document.documentElement.classList.add("audible");
