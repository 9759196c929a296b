// Ticking a month's boards for approval.

const form = document.querySelector("[data-month]");

function count() {
  form.querySelector("[data-selected]").textContent = `${form.querySelectorAll("[name=day]:checked").length} selected`;
}

form.querySelector("[data-select-all]")?.addEventListener("click", () => {
  const boxes = [...form.querySelectorAll(".unreviewed [name=day]")];
  const tick = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = tick;
  count();
});
form.addEventListener("change", ({ target }) => target.name === "day" && count());
