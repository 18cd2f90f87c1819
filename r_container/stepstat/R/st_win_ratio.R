# The unmatched win ratio. The net benefit, a difference of two shares, is the fact `rd`.

win_most_pairs <- 1e8

st_win_ratio <- function(data, group, levels, time, outcome, event, second_outcome = NULL,
                         second_time = NULL, second_event = NULL, score = NULL, direction = NULL,
                         least_difference = NULL) {
  if (!is.null(second_time)) {
    spared <- which(is.na(data[[second_time]]) & data[[second_outcome]] != second_event)
    data[[second_time]][spared] <- data[[time]][spared]
  }
  rows <- analysis_rows(
    data, c(time, outcome, second_outcome, second_time), group, levels, also = score
  )
  require_filled_levels(rows, group, least = 2)
  refuse_infinite(rows, c(time, second_time, score))
  sizes <- as.numeric(table(rows[[group]]))
  if (prod(sizes) > win_most_pairs) refuse("win_ratio.too_many_pairs")
  if (!is.null(second_time)) common_unit(c(time, second_time))
  tiers <- Filter(length, list(
    win_event_tier(rows, time, outcome, event),
    if (!is.null(second_time)) win_event_tier(rows, second_time, second_outcome, second_event),
    if (!is.null(score)) win_score_tier(rows, score, direction, least_difference)
  ))
  counts <- win_counts(tiers, rows[[group]])
  if (any(colSums(counts$tiers) == 0)) refuse("win_ratio.one_sided")
  labels <- vapply(tiers, `[[`, "", "label")
  add_method("win_ratio.method", order = paste(labels, collapse = say("common.semicolon")))
  if (!is.null(score)) add_method("win_ratio.method_missing")
  rows_behind(nrow(rows))
  about <- list(exposure = group, outcome = outcome, event = event)
  win_report_pairs(counts$tiers, prod(sizes), labels, group, levels)
  win_report_estimates(counts, about, levels, vapply(tiers, `[[`, "", "name"))
  informative <- Reduce(`|`, lapply(tiers, `[[`, "informative"))
  if (min(tapply(informative, rows[[group]], sum)) < 10) add_finding("win_ratio.few_events")
  add_text(say("win_ratio.reading"))
  check_censoring(rows, outcome, event)
  uses("stats")
  invisible()
}

#' `compare(one, others)` is 1 where the row `one` wins, -1 where it loses, and otherwise 0.
win_event_tier <- function(rows, time, outcome, event) {
  refuse_negative_times(rows[[time]], list(time = time))
  happened <- rows[[outcome]] == event
  # Someone last seen at the time of another's event has outlasted them.
  order <- rank(tied_times(rows[[time]]), ties.method = "min") + 0.5 * !happened
  name <- event_name(outcome, event)
  list(
    name = name, label = say("win_ratio.time_to", event = name), informative = happened,
    compare = function(one, others) {
      ahead <- order[one] - order[others]
      (happened[others] & ahead > 0) - (happened[one] & ahead < 0)
    }
  )
}

win_score_tier <- function(rows, score, direction, least) {
  values <- rows[[score]] * if (direction == "higher") 1 else -1
  if (anyNA(values)) {
    count <- fact("n_without_score", sum(is.na(values)), "count")
    add_text(say("win_ratio.without_score", column = noun_of(score), count = count), "rows")
  }
  label <- say(paste0("win_ratio.", direction), column = noun_of(score))
  if (!is.null(least)) {
    label <- say("win_ratio.by_at_least", label = label, least = with_unit(as_typed(least), score))
  }
  # Decimals that differ by exactly the least difference may fall short in their last digit.
  slack <- 1e-11 * max(0, abs(values), na.rm = TRUE)
  needed <- max(slack, (least %||% 0) - slack)
  list(
    name = noun_of(score), label = label, informative = !is.na(values),
    compare = function(one, others) {
      ahead <- values[one] - values[others]
      replace(sign(ahead) * (abs(ahead) > needed), is.na(ahead), 0)
    }
  )
}

#' The first group's wins and losses: at each of the `tiers`, and in the pairs of each `treated` and
#' each `control` row.
win_counts <- function(tiers, groups) {
  arms <- split(seq_along(groups), groups)
  none <- function(count) matrix(0, count, 2)
  by_tier <- none(length(tiers))
  treated <- none(length(arms[[1]]))
  control <- none(length(arms[[2]]))
  for (one in seq_along(arms[[1]])) {
    open <- seq_along(arms[[2]])
    for (tier in seq_along(tiers)) {
      result <- tiers[[tier]]$compare(arms[[1]][one], arms[[2]][open])
      decided <- cbind(result > 0, result < 0)
      by_tier[tier, ] <- by_tier[tier, ] + colSums(decided)
      treated[one, ] <- treated[one, ] + colSums(decided)
      control[open, ] <- control[open, ] + decided
      open <- open[result == 0]
    }
  }
  list(tiers = by_tier, treated = treated, control = control)
}

win_report_pairs <- function(tiers, pairs, labels, group, levels) {
  counts <- cbind(tiers, pairs - cumsum(rowSums(tiers)))
  counts <- rbind(counts, c(colSums(tiers), pairs - sum(tiers)))
  cells <- vapply(1:3, function(side) {
    named <- function(suffix) {
      name <- paste0(c("wins", "losses", "ties")[side], suffix)
      c(key(name, seq_along(labels)), name)
    }
    share <- fact(named("_share"), counts[, side] / pairs, "percent")
    bracketed(fact(named(""), counts[, side], "count"), unsigned(share))
  }, character(nrow(counts)))
  add_table(
    say("win_ratio.pairs_title", first = group_name(group, levels[1])),
    vapply(paste0("win_ratio.", c("tier", "wins", "losses", "ties")), say, "", USE.NAMES = FALSE),
    cbind(capitalised(c(labels, say("common.overall"))), cells),
    notes = say("win_ratio.pairs_note", pairs = fact("pairs", pairs, "count")),
    name = "pairs", place = "main"
  )
}

win_report_estimates <- function(counts, about, levels, names) {
  n <- c(nrow(counts$treated), nrow(counts$control))
  shares <- colSums(counts$tiers) / prod(n)
  spread <- function(means) cov(means) * (nrow(means) - 1) / nrow(means)^2
  vcov <- spread(counts$treated / n[2]) + spread(counts$control / n[1])
  variance <- function(slopes) drop(slopes %*% vcov %*% slopes)
  log_ratio <- wald_estimates(log(shares[1] / shares[2]), sqrt(variance(c(1, -1) / shares)))
  net <- shares[1] - shares[2]
  # The log win odds is twice the net benefit's inverse hyperbolic tangent.
  log_odds <- wald_limits(2 * atanh(net), variance(c(2, -2) / (1 - net^2)))
  ratio <- cite_contrast("win_ratio", exp(unlist(log_ratio[c("coef", "low", "high")])))
  odds <- cite_contrast("win_odds", exp(log_odds))
  benefit <- cite_contrast("rd", tanh(log_odds / 2))
  record <- function(...) {
    add_table_estimates(about, ..., n = n_analysed(), level = levels[1], reference = levels[2])
  }
  p <- fact("p", log_ratio$p, "p")
  record("win_ratio", ratio, p = p)
  record("win_odds", odds, role = "secondary")
  record("win_difference", benefit, role = "secondary")
  groups <- group_name(about$exposure, levels)
  shown <- fact(c("wins_share", "losses_share"), shares, "percent")
  add_text(role = "result", say(
    "win_ratio.result",
    outcomes = listing(names), first = groups[1], second = groups[2], wins = shown[1],
    losses = shown[2], ratio = ratio$estimate, range = ratio$range, p = p_phrase("p", log_ratio$p)
  ))
  add_table(
    say("win_ratio.title", first = groups[1], second = groups[2]),
    c(say("risks.measure"), estimate_heading(say("win_ratio.estimate")), say("common.p")),
    cbind(
      c(say("win_ratio.ratio"), say("win_ratio.odds"), say("win_ratio.benefit")),
      c(ratio$cell, odds$cell, benefit$cell), c(p, "", "")
    ),
    notes = say("win_ratio.note"), name = "estimates", place = "main"
  )
}
