// Dropping an offer on the truck is a short cut for its "Buy" button.

const root = document.documentElement;
let offerId = null;

const overTruck = (event) => offerId && event.target.closest?.("[data-truck]");

document.addEventListener("dragstart", (event) => {
  offerId = event.target.closest?.("[data-cargo]")?.closest(".offer").id;
  if (!offerId) return;
  event.dataTransfer.setData("text/plain", offerId);
  root.classList.add("hauling");
});

for (const type of ["dragenter", "dragover"]) {
  document.addEventListener(type, (event) => overTruck(event) && event.preventDefault());
}

document.addEventListener("drop", (event) => {
  if (!overTruck(event)) return;
  event.preventDefault();
  // Even if the button is greyed out: the server then says why not.
  document.getElementById(offerId)?.querySelector("form").requestSubmit();
});

document.addEventListener("dragend", () => {
  offerId = null;
  root.classList.remove("hauling");
});
