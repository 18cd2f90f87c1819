# Two one-sided tests of whether a new treatment is within a margin of the standard, either way.

st_equivalence <- function(data, outcome, group, levels, margin, event = NULL, time = NULL,
                           alpha = 0.05, ci = "score") {
  timed <- !is.null(time)
  binary <- !is.null(event) && !timed
  if (binary && margin >= 1) refuse("non_inferiority.margin_not_proportion")
  if (timed && margin <= 1) refuse("equivalence.margin_not_ratio")
  rows <- analysis_rows(data, c(time, outcome), group, levels)
  rows_behind(nrow(rows))
  bounds <- c(if (timed) 1 / margin else -margin, margin)
  fit <- margin_fit(rows, outcome, event, time, group, bounds[1], ci)
  sides <- pt(c(-1, 1) * vapply(bounds, fit$against, 0), fit$df)
  limits <- fit$limits(1 - 2 * alpha)
  p <- fact(c("p_lower", "p_upper", "p"), c(sides, max(sides)), "p")
  margins <- cite_margins(
    c("bound_low", "bound_high"), bounds, fit, outcome,
    max(exact_digits(fit$scale * margin), if (timed) 2)
  )
  digits <- if (timed) 3 else difference_digits(fit$scale * limits[1], fit$scale * limits[2])
  shown <- cite_margins(c("tost_ci_low", "tost_ci_high"), limits, fit, outcome, digits)
  about <- list(exposure = group, outcome = outcome, event = event)
  margin_estimates(fit, about, levels, p[3], say("equivalence.test"))
  groups <- group_name(group, levels)
  span <- function(cited) say("common.range", low = cited$cells[1], high = cited$in_units[2])
  words <- function(.key, ...) {
    say(
      paste0("equivalence.", .key),
      new = groups[1], standard = groups[2], measure = fit$measure, margins = span(margins),
      limits = span(shown), level = as_typed(100 - 200 * alpha), alpha = as_typed(alpha),
      contrast = say(if (timed) "equivalence.ratio" else "equivalence.difference"), ...
    )
  }
  add_text(words("method"), "method", "comparison", "schuirmann1987")
  add_method(if (timed) "non_inferiority.method_cox" else paste0("equivalence.", fit$variant))
  outside <- limits[1] > bounds[2] || limits[2] < bounds[1]
  verdict <- if (max(sides) < alpha) "shown" else if (outside) "outside" else "not_shown"
  add_text(words(verdict, p = p_phrase("p", max(sides))), "result")
  add_table(
    words("title"),
    c(
      group_labels(group, levels), fit$heading, words("interval"), say("equivalence.p_lower"),
      say("equivalence.p_upper")
    ),
    rbind(c(
      fit$cells, fit$shown$cell, say("common.range", low = shown$cells[1], high = shown$cells[2]),
      p[1:2]
    )),
    notes = c(fit$note, words("note")), name = "margin"
  )
  values <- c(fit$difference[1], limits)
  margin_figure(fit, values, bounds, margins$cells, words("title"), words("figure"))
  add_text(say("non_inferiority.populations"))
  if (binary && margin > margin_widest_share) {
    add_finding("non_inferiority.wide_margin", margin = margins$in_units[2])
  }
  if (timed && margin > margin_widest_ratio) {
    add_finding("non_inferiority.wide_ratio", margin = margins$in_units[2])
  }
  uses("stats")
  invisible()
}
