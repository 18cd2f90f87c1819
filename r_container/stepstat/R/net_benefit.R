# Decision curves (Vickers 2006, and 2008 for survival). `y` is 0 or 1; `time` and `at` are NULL for
# a binary outcome.

#' The net benefit of treating those whose `risk` is at or above each of `thresholds`. With a
#' `time`, their risk by `at` is Kaplan-Meier's, carried forward if their follow-up ends sooner.
net_benefit <- function(y, time, risk, thresholds, at = NULL) {
  if (is.null(time)) {
    order <- order(risk)
    spared <- findInterval(thresholds - 1e-12, risk[order], left.open = TRUE)
    found <- sum(y) - c(0, cumsum(y[order]))[spared + 1]
    return((found - thresholds * (length(y) - spared)) / (1 - thresholds) / length(y))
  }
  # In this order the product runs row by row, at a hundredth of the cost of survfit().
  order <- order(time, -y)
  risk <- risk[order]
  y <- (y * (time <= at))[order]
  observed <- function(events) 1 - prod(1 - 1 / (length(events) + 1 - which(events == 1)))
  vapply(thresholds, function(threshold) {
    treated <- risk >= threshold - 1e-12
    if (!any(treated)) {
      return(0)
    }
    mean(treated) * (observed(y[treated]) - threshold) / (1 - threshold)
  }, 0)
}

#' net_benefit() for a bootstrap of the data `y` and `time`, as a function of a resample. Treating
#' all has no optimism, so where that is the rival its chance change is taken out. Otherwise a model
#' that treats everyone could seem, once corrected, to beat treating everyone.
resampled_benefit <- function(y, time, thresholds, at = NULL) {
  observed <- function(y, time) net_benefit(y, time, rep(1, length(y)), 0, at)
  overall <- observed(y, time)
  function(y, time, risk) {
    chance <- (thresholds < overall) * (observed(y, time) - overall) / (1 - thresholds)
    net_benefit(y, time, risk, thresholds, at) - chance
  }
}

#' The thresholds of a curve: every whole percentage, and those `stated`.
decision_grid <- function(stated = NULL) {
  sort(unique(round(c(1:99 / 100, stated), 10)))
}

#' The figure, the table at the stated `thresholds`, and the Methods sentence. `curves` holds net
#' benefits at decision_grid(thresholds), named by their entries in the legend. `event` is its name,
#' and `when` is stated_time(at). The facts are such as `net_benefit_10`, then the `suffix`, then a
#' curve's `of` in brackets unless that is NA. Returns the cited `thresholds`, `curves` and `all`,
#' and the places of the four thresholds `nearest` the observed risk.
add_decision_curve <- function(curves, y, time, event, thresholds = NULL, at = NULL, when = NULL,
                               of = NA, suffix = "", notes = character()) {
  grid <- decision_grid(thresholds)
  everyone <- net_benefit(y, time, rep(1, length(y)), c(0, grid), at)
  observed <- everyone[1]
  everyone <- everyone[-1]
  # The axis ends a little after the last threshold at which acting on a model is of any use.
  useful <- grid[Reduce(`|`, lapply(curves, function(curve) curve > 0.02 * observed)) %in% TRUE]
  most <- min(0.99, ceiling(10 * max(useful, observed, thresholds) + 0.5) / 10)
  stated <- sort(unique(round(thresholds %||% decision_defaults(most), 10)))
  rows <- match(stated, grid)
  keys <- paste0(time_key(round(100 * stated, 8)), suffix)
  cited <- list(
    thresholds = given_percentage(paste0("threshold_", time_key(round(100 * stated, 8))), stated),
    curves = Map(function(curve, of) {
      fact(key(paste0("net_benefit_", keys), if (!is.na(of)) of), curve[rows], "index")
    }, curves, of),
    all = fact(paste0("net_benefit_all_", keys), everyone[rows], "index"),
    nearest = sort(head(order(abs(stated - observed)), 4))
  )
  if (!is.null(when)) event <- say("net_benefit.by", event = event, when = when)
  labels <- capitalised(c(names(curves), say("net_benefit.all")))
  notes <- c(say("net_benefit.note"), notes)
  name <- gsub("[^a-z0-9]", "-", paste0("decision", suffix))
  add_method(if (is.null(time)) "net_benefit.method" else "net_benefit.method_survival")
  add_table(
    say("net_benefit.table", event = event), c(say("net_benefit.threshold"), labels),
    do.call(cbind, c(list(cited$thresholds), unname(cited$curves), list(cited$all))),
    notes = notes, name = name
  )
  lines <- data.frame(
    of = rep(seq_along(labels), each = length(grid)), x = 100 * grid,
    y = c(unlist(curves, use.names = FALSE), everyone)
  )
  data <- list(
    lines = na.omit(lines[lines$x <= 100 * most + 1e-9, ]), most = 100 * most, top = observed,
    series = c(labels, say("net_benefit.none")),
    x_title = say("net_benefit.x"), y_title = say("net_benefit.y")
  )
  title <- say("net_benefit.figure", event = event)
  add_figure(name, "decision", data, title, notes, 5.5, "main")
  invisible(cited)
}

decision_defaults <- function(most) {
  usual <- if (most <= 0.1) c(1, 2, 3, 5, 10) else c(5, 10 * 1:9)
  usual[usual <= 100 * most + 1e-9] / 100
}
