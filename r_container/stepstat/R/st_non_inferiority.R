# Whether a new treatment is worse than the standard by less than a margin fixed in advance.

st_non_inferiority <- function(data, outcome, group, levels, margin, direction, event = NULL,
                               ci = "score", time = NULL) {
  timed <- !is.null(time)
  binary <- !is.null(event) && !timed
  if (binary && margin >= 1) refuse("non_inferiority.margin_not_proportion")
  if (timed && (margin == 1 || (margin > 1) != (direction == "lower"))) {
    refuse("non_inferiority.margin_not_ratio")
  }
  rows <- analysis_rows(data, c(time, outcome), group, levels)
  # The sign of a difference that favours the new treatment.
  better <- if (direction == "higher") 1 else -1
  bound <- if (timed) margin else -better * margin
  rows_behind(nrow(rows))
  fit <- margin_fit(rows, outcome, event, time, group, bound, ci)
  p <- pt(better * fit$against(bound), fit$df, lower.tail = FALSE)
  margins <- cite_margins(
    c("margin", "bound"), c(margin, bound), fit, outcome, exact_digits(fit$scale * margin)
  )
  about <- list(exposure = group, outcome = outcome, event = event)
  margin_estimates(fit, about, levels, fact("p", p, "p"), say("non_inferiority.test"), fit$ratio)
  groups <- group_name(group, levels)
  in_units <- margins$in_units
  words <- function(.key, ...) {
    say(
      paste0("non_inferiority.", .key),
      new = groups[1], standard = groups[2], measure = fit$measure, margin = in_units[1],
      bound = in_units[2], better = say(paste0("non_inferiority.", direction)),
      none = say(paste0("non_inferiority.none_", fit$none)), ...
    )
  }
  add_method(if (timed) "non_inferiority.method_ratio" else "non_inferiority.method")
  add_method(paste0("non_inferiority.method_", fit$variant))
  add_text(words(if (timed) "method_margin_ratio" else "method_margin"), "method", "comparison")
  gain <- sort(better * (fit$difference[2:3] - fit$none))
  verdict <- inferiority_verdict(gain, abs(bound - fit$none))
  add_text(words(verdict, p = p_phrase("p", p)), "result")
  if (verdict == "superior") add_text(say("non_inferiority.superiority"))
  add_table(
    words("title"),
    c(
      group_labels(group, levels), fit$heading,
      say("non_inferiority.bound"), say("non_inferiority.one_sided")
    ),
    rbind(c(fit$cells, fit$shown$cell, margins$cells[2], fact("p", p, "p"))),
    notes = c(fit$note, words(if (timed) "note_ratio" else "note")), name = "margin"
  )
  note <- say(if (timed) "non_inferiority.figure_ratio" else "figures.margin_note")
  margin_figure(fit, fit$difference, bound, in_units[2], words("title"), note)
  add_text(say("non_inferiority.populations"))
  if (binary && margin > margin_widest_share) {
    add_finding("non_inferiority.wide_margin", margin = in_units[1])
  }
  if (timed && abs(log(margin)) > log(margin_widest_ratio)) {
    add_finding("non_inferiority.wide_ratio", margin = in_units[1])
  }
  uses("stats")
  invisible(list(p = p))
}

#' `gain` is the interval, turned so that more is better.
inferiority_verdict <- function(gain, margin) {
  if (gain[1] <= -margin) {
    return(if (gain[2] < -margin) "inferior" else "not_shown")
  }
  if (gain[1] > 0) "superior" else if (gain[2] < 0) "within_but_worse" else "shown"
}
