"use strict";
const { model, words } = JSON.parse(document.getElementById("data").textContent);
const form = document.querySelector("form");
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;

// A restricted cubic spline, scaled as rms scales it.
function spline({ knots, coefficients }, x) {
  const [before, last] = knots.slice(-2);
  const cube = (knot) => Math.max(x - knot, 0) ** 3;
  const bend = (knot) =>
    cube(knot) - (cube(before) * (last - knot) - cube(last) * (before - knot)) / (last - before);
  const columns = [x, ...knots.slice(0, -2).map((knot) => bend(knot) / (last - knots[0]) ** 2)];
  return columns.reduce((sum, column, at) => sum + column * coefficients[at], 0);
}

// What a field adds to the linear predictor, which is NaN until it is filled, and any fault.
function read(term, field) {
  // A Chinese keyboard types digits of full width.
  const typed = field.value.normalize("NFKC").replace("。", ".").replace("−", "-").trim();
  if (typed === "") return { adds: NaN };
  if (term.levels) return { adds: term.levels[Number(typed)] };
  if (!NUMBER.test(typed)) return { adds: NaN, fault: "not_number" };
  const x = Number(typed);
  const outside = term.range && (x < term.range[0] || x > term.range[1]);
  return { adds: term.knots ? spline(term, x) : term.coefficient * x, fault: outside && "outside" };
}

function risk(lp, time) {
  if (!model.survival) return 1 / (1 + Math.exp(-lp));
  return -Math.expm1(-Math.exp(lp + Math.log(-Math.log(model.survival[time]))));
}

function percent(value) {
  const shown = (100 * value).toFixed(1);
  return `${{ "0.0": "<0.1", "100.0": ">99.9" }[shown] ?? shown}%`;
}

function update() {
  const fields = model.terms.map((term, at) => {
    const field = document.getElementById(`term${at}`);
    const found = read(term, field);
    field.setAttribute("aria-invalid", found.fault === "not_number");
    document.getElementById(`fault${at}`).textContent = found.fault ? words[found.fault] : "";
    return found;
  });
  const lp = fields.reduce((sum, field) => sum + field.adds, model.intercept);
  const known = Number.isFinite(lp);
  const outside = fields.some((field) => field.fault === "outside");
  const status = document.getElementById("status");
  status.textContent = !known ? words.incomplete : outside ? words.extrapolated : "";
  status.className = known && outside ? "caution" : "";
  for (const output of document.querySelectorAll("output")) {
    const time = output.dataset.time ?? document.getElementById("time").value;
    const value = known && time !== "" ? risk(lp, Number(time)) : null;
    output.textContent = value === null ? "—" : percent(value);
    output.dataset.risk = value ?? "";
  }
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields are emptied only after the event.
form.addEventListener("reset", () => setTimeout(update));
update();
