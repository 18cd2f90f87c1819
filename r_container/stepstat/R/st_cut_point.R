# The cut-point of a number that best parts high risk from low, by the maximally selected rank
# statistic (Lausen and Schumacher 1992). The groups are "low", up to the cut-point, and "high".

#' Each group keeps at least `smallest_group` of the rows, as a share.
st_cut_point <- function(data, outcome, event, exposure, time = NULL, time_unit = NULL,
                         smallest_group = 0.1) {
  rows <- analysis_rows(data, c(time, outcome, exposure), least = 10)
  refuse_infinite(rows, exposure)
  observed <- marker_outcome(rows, outcome, event, time, time_unit)
  rows_behind(nrow(rows))
  sample <- data.frame(x = rows[[exposure]], status = observed$y)
  if (!is.null(time)) sample$time <- tied_times(observed$time)
  # Sorted in full, so that the file's order changes no draw.
  sample <- sample[do.call(order, sample), ]
  words <- list(
    marker = noun_of(exposure), event = observed$event,
    share = given_percentage("smallest_group", smallest_group)
  )
  tell <- function(.key, ...) do.call(say, c(paste0("cut_point.", .key), words, list(...)))
  search <- cut_point_search(sample, smallest_group)
  if (is.null(search)) refuse("cut_point.no_cut", marker = words$marker, share = words$share)
  test <- cut_point_test(search)
  draws <- cut_point_bootstrap(sample, smallest_group)
  cut <- cut_point_report(search, test, draws, c(observed$about, exposure = exposure), tell)
  labels <- paste(c("\u2264", ">"), cut)
  sample$group <- factor(sample$x > search$cut, c(FALSE, TRUE), c("low", "high"))
  cut_point_groups(sample, labels, draws, c(observed$about, exposure = exposure), tell)
  if (!is.null(time)) {
    named <- km_words(sample, time, outcome, event, exposure, time_unit, NULL)
    named$names[["group"]] <- paste0(exposure, "_group")
    curves <- unname(Map(km_fit, c("low", "high"), labels, MoreArgs = list(sample, named)))
    km_figure(curves, tell("caption", p = p_phrase("p", test$p)), named, tell("chosen"))
    uses("survival")
  }
  cut_point_figure(search, test, exposure, tell)
  add_method(
    c(if (is.null(time)) "cut_point.method" else "cut_point.method_survival", "cut_point.method_p"),
    marker = words$marker, share = words$share, resamples = fact("resamples", draws$count, "count"),
    permutations = fact("permutations", test$count, "count")
  )
  add_finding("cut_point.found_in_data")
  if (test$p >= 0.05) add_finding("cut_point.no_evidence", marker = words$marker)
  invisible()
}

#' The outcome less its expectation. With a time these are the log-rank scores.
cut_point_scores <- function(sample) {
  if (is.null(sample$time)) {
    return(sample$status - mean(sample$status))
  }
  times <- sort(sample$time[sample$status == 1])
  at_risk <- nrow(sample) - findInterval(times, sort(sample$time), left.open = TRUE)
  sample$status - c(0, cumsum(1 / at_risk))[findInterval(sample$time, times) + 1]
}

#' For a `sample` sorted by `x`: the `cuts` allowed, the rows `below` each, their statistics `z`,
#' and the best `cut`, which is the lowest among equals. NULL where there is nothing to choose.
cut_point_search <- function(sample, smallest) {
  n <- as.numeric(nrow(sample))
  below <- which(diff(sample$x) > 0)
  below <- below[pmin(below, n - below) >= smallest * n - 1e-9]
  scores <- cut_point_scores(sample)
  if (!length(below) || var(scores) < 1e-12) {
    return(NULL)
  }
  spread <- sqrt(below * (n - below) / n * var(scores))
  z <- abs(cumsum(scores)[below]) / spread
  cuts <- sample$x[below]
  list(
    cuts = cuts, below = below, scores = scores, spread = spread, z = z,
    cut = cuts[which(z > max(z) - 1e-9)[1]]
  )
}

#' The whole search on shuffled outcomes. Unlike the large-sample formulas, this holds with few
#' events and with a marker that has few values.
cut_point_test <- function(search) {
  count <- if (length(search$scores) > 5000) 1999 else 9999
  largest <- replicate(count, max(abs(cumsum(sample(search$scores))[search$below]) / search$spread))
  list(
    count = count, p = (1 + sum(largest > max(search$z) - 1e-9)) / (1 + count),
    critical = quantile(largest, 0.95, names = FALSE, type = 1)
  )
}

#' The log odds ratio or hazard ratio above the `cut`, and its error. NA where it is not finite.
cut_point_effect <- function(sample, cut) {
  high <- sample$x > cut
  if (is.null(sample$time)) {
    cells <- tabulate(1 + high + 2 * sample$status, 4)
    return(if (all(cells > 0)) c(sum(log(cells) * c(1, -1, -1, 1)), sqrt(sum(1 / cells))) else NA)
  }
  fit <- km_attempt(survival::coxph.fit(
    cbind(high + 0), survival::Surv(sample$time, sample$status),
    strata = NULL, control = survival::coxph.control(), method = "efron", rownames = NULL,
    resid = FALSE
  ))
  if (isTRUE(fit$var[1] > 0)) c(fit$coefficients[[1]], sqrt(fit$var[1])) else NA
}

#' The `cuts` that resamples choose, and the `optimism`: how much further from no effect the log
#' ratio is in a resample than in the data, at the resample's cut.
cut_point_bootstrap <- function(sample, smallest, count = 200) {
  draws <- vapply(seq_len(count), function(index) {
    progress(index, count)
    drawn <- sort(sample.int(nrow(sample), replace = TRUE))
    drawn <- list2DF(lapply(sample, `[`, drawn))
    if (is.null(cut <- cut_point_search(drawn, smallest)$cut)) {
      return(c(NA_real_, NA_real_))
    }
    own <- cut_point_effect(drawn, cut)[1]
    c(cut, sign(own) * (own - cut_point_effect(sample, cut)[1]))
  }, numeric(2))
  used <- sum(!is.na(draws[2, ]))
  optimism <- if (used >= count / 2) mean(draws[2, ], na.rm = TRUE) else NA
  list(count = count, used = used, cuts = draws[1, ], optimism = optimism)
}

#' Returns the cut-point with its unit.
cut_point_report <- function(search, test, draws, about, tell) {
  limits <- quantile(draws$cuts, c(0.025, 0.975), na.rm = TRUE, names = FALSE, type = 1)
  cut <- unrounded_fact("cutoff", search$cut)
  range <- say(
    "common.range",
    low = unrounded_fact("cutoff_low", limits[1]), high = unrounded_fact("cutoff_high", limits[2])
  )
  z <- fact("z", max(search$z), "statistic")
  p <- fact("p", test$p, "p")
  add_table_estimates(about, "cutoff", list(estimate = cut), p = p, n = n_analysed())
  cut <- with_unit(cut, about$exposure)
  add_text(role = "result", tell("result", cut = cut, p = p_phrase("p", test$p), range = range))
  add_text(tell("search",
    count = fact("cuts_tried", length(search$cuts), "count"), z = z,
    p = p_phrase("p_uncorrected", 2 * pnorm(-max(search$z)))
  ))
  cut
}

cut_point_groups <- function(sample, labels, draws, about, tell) {
  measure <- if (is.null(sample$time)) "or" else "hr"
  effect <- cut_point_effect(sample, max(sample$x[sample$group == "low"]))
  values <- exp(effect[1] + c(0, -1, 1) * qnorm(0.975) * effect[2])
  shown <- interval_where_known(measure, values[1], values[2], values[3], "ratio")
  shrunk <- sign(effect[1]) * max(0, abs(effect[1]) - max(0, draws$optimism))
  corrected <- fact(paste0(measure, "_corrected"), exp(shrunk), "ratio")
  fact("resamples_used", draws$used, "count")
  counts <- function(name, values) fact(key(name, levels(sample$group)), values, "count")
  reference <- tell("reference")
  add_table(
    tell("title"),
    c(
      heading_of(about$exposure), say("common.n"), say("common.events"),
      estimate_heading(toupper(measure)), tell("corrected", measure = toupper(measure))
    ),
    cbind(
      labels, counts("n", table(sample$group)),
      counts("events", rowsum(sample$status, sample$group)),
      c(reference, shown$cell), c(reference, corrected)
    ),
    notes = sentences(tell("chosen"), tell("note")), name = "groups", place = "main"
  )
  if (is.na(shrunk)) {
    return(add_finding("cut_point.no_ratio"))
  }
  add_table_estimates(
    about, paste0(measure, "_corrected"), list(estimate = corrected),
    contrast = tell("contrast", high = labels[2], low = labels[1]), role = "secondary"
  )
  add_text(role = "result", tell("effect",
    measure = tell(measure), apparent = shown$estimate, corrected = corrected
  ))
}

cut_point_figure <- function(search, test, exposure, tell) {
  spaced <- round(seq(1, length(search$cuts), length.out = 500))
  shown <- sort(union(spaced, match(search$cut, search$cuts)))
  data <- list(
    curve = data.frame(cut = search$cuts[shown], z = search$z[shown]), cut = search$cut,
    critical = test$critical, x_title = heading_of(exposure), y_title = tell("y_title")
  )
  add_figure("search", "cut_search", data, tell("figure"), tell("figure_note"), 5.5)
}
