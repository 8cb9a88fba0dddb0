// Shows where a number comes from on hover, tap or focus. Without scripts, its title does so on hover.
(() => {
  const tip = document.getElementById("trace-tip");
  let shown = null;
  let leaving;

  for (const number of document.querySelectorAll("[data-fact][tabindex]")) {
    number.dataset.trace = number.title;
    number.removeAttribute("title");
  }

  function show(number) {
    clearTimeout(leaving);
    shown?.removeAttribute("aria-describedby");
    shown = number;
    tip.hidden = !number;
    if (!number) return;
    number.setAttribute("aria-describedby", tip.id);
    tip.textContent = number.dataset.trace;
    const box = number.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - 8;
    const below = box.bottom + tip.offsetHeight + 14 < innerHeight;
    tip.style.left = `${scrollX + Math.max(8, Math.min(box.left + (box.width - tip.offsetWidth) / 2, furthest))}px`;
    tip.style.top = `${scrollY + (below ? box.bottom + 6 : box.top - tip.offsetHeight - 6)}px`;
  }

  const numberAt = (event) => event.target.closest("[data-trace]");
  addEventListener("focusin", (event) => show(numberAt(event)));
  addEventListener("click", (event) => event.target === tip || show(numberAt(event)));
  addEventListener("keydown", (event) => event.key === "Escape" && show(null));
  addEventListener("resize", () => shown && show(shown));
  addEventListener("mouseover", (event) => {
    clearTimeout(leaving);
    if (numberAt(event)) show(numberAt(event));
    // The delay lets the pointer cross from the number to the tip.
    else if (event.target !== tip && shown !== document.activeElement) leaving = setTimeout(show, 200, null);
  });
})();
