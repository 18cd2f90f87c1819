# The change in a treated group less that in a control group, where treatment starts at one time.

st_difference_in_differences <- function(data, outcome, group, levels, period, first_period,
                                         predictors = NULL, event = NULL, cluster = NULL) {
  spec <- model_spec(outcome, event, exposure = group, cluster = cluster)
  rows <- model_rows(data, spec, c(period, predictors), least = 8, group = group, levels = levels)
  times <- period_times(rows, period, first_period)
  treated <- rows[[group]] == levels[1]
  describe <- model_words(
    list(spec = spec), "difference_in_differences",
    first = group_name(group, levels[1]), second = group_name(group, levels[2]),
    start = level_label(period, first_period), period = noun_of(period)
  )
  if (all(times >= 0) || any(table(treated, times) == 0) || any(table(treated, times >= 0) < 2)) {
    refuse("difference_in_differences.empty_cells", column = noun_of(period))
  }
  # Each of `switches` is a term that is 1 in some of the treated group's periods.
  fit <- function(switches) {
    names(switches) <- make.unique(c(names(rows), names(switches)))[-seq_along(rows)]
    least_squares_model(
      cbind(rows, lapply(switches, function(on) as.numeric(on & treated))),
      c(names(switches), group, period, predictors), spec,
      cluster = cluster, robust = is.null(cluster)
    )
  }
  model <- fit(setNames(list(times >= 0), say("difference_in_differences.term")))
  if (anyNA(model$fit$estimates[1:2, ])) refuse("difference_in_differences.one_cluster")
  add_method("difference_in_differences.method")
  if (!is.null(event)) add_method("causal.probability")
  add_text(event_coding(rows, spec), "method")
  if (is.null(cluster)) {
    add_method("difference_in_differences.method_robust", type = robust_type(model$fit$object))
  }
  report_design(model)
  name <- if (is.null(event)) "mean_diff" else "rd"
  shown <- from_model(model, cite_differences(name, model$fit$estimates[1, ], spec))
  add_contrasts(list(spec = spec), "difference_in_differences", shown, describe("row"), predictors)
  add_text(role = "result", describe("result", scale = causal_scale(spec), value = shown$phrase))
  did_table(model, spec, treated, times >= 0, levels, shown, predictors, describe)
  did_figure(model, spec, treated, times, period, levels, describe)
  add_text(did_trends(fit, rows[[period]], times, treated, period, spec, describe), "check")
  if (!is.null(cluster)) {
    count <- min(tapply(rows[[cluster]], treated, function(ids) length(unique(ids))))
    if (count < 5) {
      add_finding(
        "difference_in_differences.few_clusters", count = fact("fewest_clusters", count, "count")
      )
    }
  } else if (length(unique(times)) > 2) {
    add_finding("difference_in_differences.no_clusters")
  }
  invisible()
}

did_table <- function(model, spec, treated, after, levels, shown, predictors, describe) {
  y <- model$response$y
  cells <- list(factor(treated, c(TRUE, FALSE)), after)
  means <- tapply(y, cells, mean)
  of <- paste0(levels, "|", rep(c("before", "after"), each = 2))
  binary <- !is.null(spec$event)
  cited <- function(name, values) {
    unsigned(
      fact(name, values, if (binary) "percent" else "number", if (!binary) summary_digits(y))
    )
  }
  sizes <- c(table(cells))
  summaries <- say(
    "common.sized",
    label = on_rows(sizes, cited(key(if (binary) "risk" else "mean", of), means)),
    n = fact(key("n", of), sizes, "count")
  )
  changes <- on_rows(c(table(cells[[1]])), cited(key("change", levels), means[, 2] - means[, 1]))
  add_table(
    describe("table"),
    c(
      say("common.group"), vapply(c("before", "after", "change"), describe, ""),
      describe("heading"), say("common.p")
    ),
    cbind(
      group_labels(spec$exposure, levels), matrix(summaries, 2), changes,
      c(shown$cell, say("common.reference")), c(shown$p_cell, "")
    ),
    sentences(describe(if (binary) "note_risk" else "note_mean"), adjustment_note(predictors)),
    name = "changes", place = "main"
  )
}

did_figure <- function(model, spec, treated, times, period, levels, describe) {
  binary <- !is.null(spec$event)
  y <- model$response$y * if (binary) 100 else 1
  points <- aggregate(list(y = y), list(at = times, of = 2 - treated), mean)
  data <- list(
    points = points, lines = cbind(points, piece = points$of), edge = max(times[times < 0]) / 2,
    ticks = period_ticks(model$rows, period, times), series = group_labels(spec$exposure, levels),
    x_title = heading_of(period),
    y_title = if (binary) describe("axis_risk") else heading_of(spec$outcome)
  )
  add_figure("trends", "series", data, describe("table"), describe("figure_note"), place = "main")
}

#' The event study: each period's difference between the groups, less that in the last period
#' before the intervention. Returns the sentence on the earlier ones.
did_trends <- function(fit, periods, times, treated, period, spec, describe) {
  at <- setdiff(sort(unique(times)), max(times[times < 0]))
  codes <- as.character(periods[match(at, times)])
  feasible <- length(at) %in% 2:40 && all(table(treated, times) > 1)
  switches <- setNames(lapply(at, `==`, times), paste0("treated_", codes))
  model <- if (feasible) or_refusal(fit(switches))
  p <- NA
  if (feasible && !is_refusal(model) && !anyNA(model$fit$estimates[seq_along(at), ])) {
    estimates <- model$fit$estimates[seq_along(at), ]
    shown <- from_model(model, cite_differences("period_effect", estimates, spec, codes))
    add_table(
      describe("periods"), c(heading_of(period), causal_heading(spec), say("common.p")),
      cbind(level_label(period, codes), shown$cell, shown$p_cell), describe("periods_note"),
      name = "periods"
    )
    if (any(at < 0)) p <- joint_p(model$fit, diag(nrow(model$frame$terms))[which(at < 0), ])
  }
  if (is.na(p)) {
    add_finding("difference_in_differences.trends_untested")
    return(NULL)
  }
  add_method("difference_in_differences.method_trends")
  shown <- from_model(model, p_phrase("parallel_trends_p", p))
  if (p < 0.05) add_finding("difference_in_differences.trends_differ", p = shown)
  describe("trends", p = shown)
}
