# Reference limits with the 90% confidence intervals that CLSI EP28 asks for.

st_reference_interval <- function(data, outcome, group = NULL, limits_from = "percentiles",
                                  sides = "both", coverage = 0.95) {
  rows <- analysis_rows(data, outcome, group, least = 20)
  groups <- comparable_groups(rows, group, 12)
  parts <- if (is.null(groups)) list(rows[[outcome]]) else split(rows[[outcome]], groups)
  codes <- names(parts)
  labels <- if (is.null(groups)) say("common.overall") else group_labels(group, codes)
  beyond <- (1 - coverage) / if (sides == "both") 2 else 1
  at <- c(lower = beyond, upper = 1 - beyond)
  if (sides != "both") at <- at[sides]
  reference_require(parts, labels, limits_from, beyond)
  limits <- lapply(parts, reference_limits, at, limits_from)
  words <- list(
    coverage = on_rows(NA, given_percentage("coverage", coverage)), outcome = noun_of(outcome)
  )
  digits <- summary_digits(rows[[outcome]])
  told <- do.call(rbind, lapply(seq_along(parts), function(part) {
    about <- list(outcome = outcome, group = if (length(codes)) group, code = codes[part])
    values <- parts[[part]]
    on_rows(length(values), reference_report(values, limits[[part]], about, words, digits))
  }))
  add_text(sentences(told[, 1]), "result")
  add_method(paste0("reference_interval.method_", limits_from))
  add_table(
    say("reference_interval.title", coverage = words$coverage, outcome = heading_of(outcome)),
    c(
      say("common.group"), say("common.n"), say("reference_interval.median"),
      vapply(paste0("reference_interval.", names(at)), say, "")
    ),
    cbind(labels, told[, -1, drop = FALSE]),
    if (anyNA(unlist(limits))) say("reference_interval.dash"),
    name = "limits", place = "main"
  )
  reference_figure(parts, limits, labels, outcome)
  for (part in seq_along(parts)) {
    reference_check(parts[[part]], codes[part], labels[part], limits_from)
  }
  add_text(say("reference_interval.healthy"))
  if (min(lengths(parts)) < 120) add_finding("reference_interval.few_people")
  if (limits_from == "normal" && all(rows[[outcome]] >= 0) && any(vapply(limits, min, 0) < 0)) {
    add_finding("reference_interval.below_zero", .remedies = reference_remedy("percentiles"))
  }
  uses("stats")
  invisible()
}

reference_remedy <- function(limits_from) {
  list(remedy(say(paste0("reference_interval.use_", limits_from)), list(limits_from = limits_from)))
}

reference_require <- function(parts, labels, limits_from, beyond) {
  # With fewer, the percentile lies outside the data.
  least <- max(20, if (limits_from == "percentiles") ceiling(round(1 / beyond, 6)) - 1)
  if (any(short <- lengths(parts) < least)) {
    refuse(
      "reference_interval.too_few",
      groups = listing(labels[short]), least = least,
      .remedies = if (min(lengths(parts)) >= 20) reference_remedy("normal")
    )
  }
  if (any(vapply(parts, function(values) length(unique(values)), 0) < 5)) {
    refuse("reference_interval.few_values")
  }
  if (limits_from == "log_normal" && min(unlist(parts)) <= 0) {
    refuse("reference_interval.not_positive", .remedies = reference_remedy("percentiles"))
  }
}

#' A row for each probability `at`: the limit, and the ends of its interval.
reference_limits <- function(values, at, limits_from) {
  n <- length(values)
  if (limits_from == "log_normal") {
    return(exp(reference_limits(log(values), at, "normal")))
  }
  if (limits_from == "normal") {
    limit <- mean(values) + qnorm(at) * sd(values)
    margin <- qnorm(0.95) * sd(values) * sqrt((1 + qnorm(at)^2 / 2) / n)
    return(cbind(limit, limit - margin, limit + margin))
  }
  ranked <- c(NA, sort(values), NA)
  limit <- setNames(quantile(values, at, type = 6), names(at))
  cbind(limit, ranked[1 + qbinom(0.05, n, at)], ranked[2 + qbinom(0.95, n, at)])
}

#' Records one group's estimates. Returns its sentences, then its cells.
reference_report <- function(values, limits, about, words, digits) {
  sides <- rownames(limits)
  shown <- interval(
    paste0(sides, "_limit"), limits[, 1], limits[, 2], limits[, 3],
    of = about$code, limits = paste0(sides, "_ci90"), digits = digits
  )
  n <- fact(key("n", about$code), length(values), "count")
  # An estimate's own interval is taken for a 95% one.
  add_estimates(
    paste0("reference_", sides), shown$estimate,
    n = n, outcome = about$outcome, exposure = about$group, level = about$code
  )
  both <- length(sides) == 2
  stated <- if (both) say("common.range", low = shown$estimate[1], high = shown$estimate[2])
  what <- words$outcome
  if (!is.null(about$code)) {
    what <- say("reference_interval.of", what = what, who = in_group(about$group, about$code))
  }
  text <- sentences(
    say(
      paste0("reference_interval.result_", if (both) "both" else sides),
      coverage = words$coverage, limits = with_unit(stated %||% shown$estimate, about$outcome),
      what = what
    ),
    if (!anyNA(limits)) {
      say(
        if (both) "reference_interval.intervals" else "reference_interval.interval",
        first = shown$range[1], second = shown$range[2]
      )
    }
  )
  c(text, n, fact(key("median", about$code), median(values), digits = digits), shown$cell)
}

reference_check <- function(values, code, label, limits_from) {
  if (limits_from == "log_normal") values <- log(values)
  fences <- quantile(values, c(0.25, 0.75)) + c(-1.5, 1.5) * IQR(values)
  outside <- fact(key("outliers", code), sum(values < fences[1] | values > fences[2]), "count")
  p <- NULL
  if (limits_from != "percentiles") {
    tested <- nortest::ad.test(values)$p.value
    p <- on_rows(length(values), p_phrase(key("normality_p", code), tested))
    uses("nortest")
    if (tested < 0.05) {
      add_finding(
        "reference_interval.not_normal",
        group = label, p = p, .remedies = reference_remedy("percentiles")
      )
    }
  }
  add_text(role = "check", sentences(
    say("reference_interval.outliers", group = label, count = outside),
    if (!is.null(p)) say("reference_interval.shape", p = p)
  ))
}

reference_figure <- function(parts, limits, labels, outcome) {
  breaks <- pretty(unlist(parts), 25)
  stacked <- function(each) do.call(rbind, lapply(seq_along(parts), each))
  data <- list(
    bins = stacked(function(at) {
      bin <- findInterval(parts[[at]], breaks, all.inside = TRUE)
      count <- tabulate(bin, length(breaks) - 1)
      data.frame(at, from = head(breaks, -1), to = breaks[-1], count)
    }),
    lines = stacked(function(at) {
      own <- unname(limits[[at]])
      data.frame(at, x = own[, 1], low = own[, 2], high = own[, 3])
    }),
    labels = labels, x_title = heading_of(outcome), y_title = say("figures.count")
  )
  title <- say("reference_interval.figure", outcome = noun_of(outcome))
  add_figure("limits", "reference", data, title, say("reference_interval.figure_note"), 5.5)
}
