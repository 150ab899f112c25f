// Makes a shop's button show, and send, the price of the whole quantity.

const figures = new Intl.NumberFormat(document.documentElement.lang);
// Only the figure changes: the server has put the currency where the language wants it.
const FIGURE = /\d(.*\d)?/;

function showTotals() {
  for (const field of document.querySelectorAll("[data-unit-price]")) {
    const total = field.dataset.unitPrice * (field.validity.valid ? field.valueAsNumber : 1);
    const price = field.form.querySelector(".price");
    price.textContent = price.textContent.replace(FIGURE, figures.format(total));
    const shown = field.form.elements.shown_coins;
    if (shown) shown.value = Math.sign(shown.value) * total;
  }
}

showTotals();
document.addEventListener("input", showTotals);
document.addEventListener("page:updated", showTotals);
