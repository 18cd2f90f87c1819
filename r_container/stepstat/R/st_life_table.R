# The actuarial life table. An interval holds its start and not its end, which names its facts:
# `survival_at_12[1]` is group 1's survival at the end of the interval that ends at 12.

life_table_most <- 60

st_life_table <- function(data, time, outcome, event, group = NULL, levels = NULL,
                          time_unit = NULL, width = NULL) {
  data <- analysis_rows(data, c(time, outcome), group, levels)
  rows <- data.frame(time = tied_times(data[[time]]), status = data[[outcome]] %in% event)
  rows$group <- comparable_groups(data, group, most = 12)
  grouped <- !is.null(rows$group)
  words <- km_words(rows, time, outcome, event, if (grouped) group, time_unit, NULL)
  check_follow_up(rows, time, words$event)
  words$shown <- words$unit
  width <- width %||% life_table_width(rows$time, words$unit)
  if (max(rows$time) / width >= life_table_most) {
    wider <- remedy(say("life_table.usual_width"), list(width = NULL))
    refuse("life_table.too_many_intervals", most = life_table_most, .remedies = list(wider))
  }
  each <- if (grouped) unname(split(rows, rows$group)) else list(rows)
  codes <- levels(rows$group)
  labels <- if (grouped) group_labels(group, codes) else say("common.overall")
  tables <- lapply(each, life_table_of, width)
  shown <- fact("width", width, digits = exact_digits(width))
  add_method("life_table.method", width = with_time_unit(shown, words$unit, width))
  for (at in seq_along(each)) {
    on_rows(nrow(each[[at]]), {
      life_table_report(tables[[at]], codes[at], labels[at], words, at)
      life_table_median(tables[[at]], codes[at], words)
    })
  }
  rows_behind(nrow(rows))
  caption <- if (grouped) life_table_test(rows, words)
  rows_behind(NA)
  life_table_figure(tables, each, labels, codes, caption, words)
  if (is.null(words$unit)) add_text(say("kaplan_meier.no_unit", column = label_of(time)))
  if (sum(rows$status) < 10) {
    add_finding("kaplan_meier.few_events", events = fact("events", sum(rows$status), "count"))
  }
  check_censoring(data, outcome, event)
  uses("survival")
  invisible()
}

#' A round width that gives up to 12 intervals, and no finer than whole times are.
life_table_width <- function(times, unit) {
  width <- diff(time_breaks(c(0, max(times)), unit %||% "", 10^floor(log10(max(times) / 100)), 12))
  max(width[1], all(times == round(times)))
}

life_table_of <- function(rows, width) {
  at <- floor(rows$time / width + 1e-9) + 1
  ending <- tabulate(at)
  events <- tabulate(at[rows$status], length(ending))
  entering <- rev(cumsum(rev(ending)))
  exposed <- entering - (ending - events) / 2
  dying <- events / exposed
  survival <- cumprod(1 - dying)
  # Greenwood's variance is zero before the first event, which is not certainty.
  spread <- ifelse(survival %in% 0:1, NA, sqrt(cumsum(dying / (exposed - events))))
  edges <- signif(width * c(0, seq_along(ending)), 12)
  data.frame(
    start = head(edges, -1), end = edges[-1],
    entering, withdrawn = ending - events, exposed, events, dying, survival, se = survival * spread,
    low = survival * exp(-qnorm(0.975) * spread),
    high = pmin(1, survival * exp(qnorm(0.975) * spread)),
    hazard = events / (width * (exposed - events / 2))
  )
}

life_table_report <- function(table, code, label, words, index) {
  named <- function(name) key(paste0(name, "_", time_key(table$end)), code)
  cited <- function(name, ...) fact(named(name), table[[name]], ...)
  cited("se")
  survival <- vapply(seq_len(nrow(table)), function(at) {
    values <- unlist(table[at, c("survival", "low", "high")], use.names = FALSE)
    km_cite_survival(paste0("survival_at_", time_key(table$end[at])), values, code)$cell
  }, "")
  heading <- function(names) vapply(paste0("life_table.", names), say, "", USE.NAMES = FALSE)
  interval <- heading("interval")
  if (!is.null(words$unit)) {
    unit <- say(paste0("common.unit_", words$unit))
    interval <- say("common.in_unit", name = interval, unit = unit)
  }
  columns <- c("entering", "withdrawn", "exposed", "events", "dying", "left", "hazard")
  title <- km_title(words, "life_table.title")
  add_table(
    if (is.null(code)) title else say("life_table.title_of", title = title, group = label),
    c(interval, heading(columns)),
    cbind(
      say("life_table.span", start = as_typed(table$start), end = as_typed(table$end)),
      cited("entering", "count"), cited("withdrawn", "count"), cited("exposed", digits = 1),
      cited("events", "count"), unsigned(cited("dying", "percent")), unsigned(survival),
      cited("hazard", digits = significant_digits(max(table$hazard), 3))
    ),
    notes = say("life_table.note"), name = paste0("life_table_", index),
    place = "main"
  )
}

#' Where the line through the ends of the intervals, and those through their limits, fall to a half.
life_table_median <- function(table, code, words) {
  values <- vapply(table[c("survival", "low", "high")], function(left) {
    left <- c(1, replace(left, table$survival == 1, 1))
    at <- which(left[-1] <= 0.5 + 1e-12)[1]
    table$start[at] + table$end[1] * (left[at] - 0.5) / (left[at] - left[at + 1])
  }, 0)
  shown <- cite_times(key(c("median", "median_ci_low", "median_ci_high"), code), values, words)
  counts <- fact(key(c("n", "events"), code), c(table$entering[1], sum(table$events)), "count")
  km_estimate(
    words, "events", list(estimate = counts[2]), n = counts[1], level = code, role = "secondary"
  )
  km_estimate(
    words, "median_survival", list(estimate = shown[1], low = shown[2], high = shown[3]),
    n = counts[1], events = counts[2], level = code, unit = shown_unit(words), role = "secondary"
  )
}

life_table_test <- function(rows, words) {
  test <- km_log_rank(rows, words)
  if (is.null(test)) {
    add_finding("kaplan_meier.no_log_rank")
    return(NULL)
  }
  add_method("life_table.method_test")
  km_cite_test(test$source, test$chi2, test$df, "log_rank", words)$caption
}

life_table_figure <- function(tables, each, labels, codes, caption, words) {
  points <- do.call(rbind, Map(function(table, group) {
    data.frame(
      group, time = c(0, table$end), estimate = c(1, table$survival),
      low = c(1, table$low), high = c(1, table$high)
    )
  }, tables, seq_along(tables)))
  add_curves(
    "survival", points, points[0, ], each, labels, codes, words,
    km_title(words, "life_table.figure"), c(say("life_table.figure_note"), say("figures.bands")),
    y_title = survival_title(words$event), caption = caption
  )
}
