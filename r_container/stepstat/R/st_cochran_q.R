# Cochran's Q test of several matched proportions. `pair_p[2-1]` compares condition 2 with 1.

st_cochran_q <- function(data, event, outcome = NULL, group = NULL, subject = NULL, levels = NULL,
                         paired = NULL, adjustment = "holm") {
  rows <- paired_rows(data, outcome, group, subject, levels, paired)
  wide <- length(paired) > 0
  if (wide) require_one_event_coding(data, paired, event)
  phrase <- paired_event_name(event, outcome, paired)
  happened <- lapply(unname(rows$values), function(values) values == event)
  samples <- list(
    values = happened, codes = rows$codes, labels = capitalised(rows$labels),
    column = if (!wide) outcome, group = if (!wide) group, matched = TRUE
  )
  flags <- do.call(cbind, happened) + 0
  rows_behind(nrow(flags))
  changing <- sum(rowSums(flags) %% ncol(flags) > 0)
  if (!changing) refuse("cochran_q.no_changes")
  # On zeros and ones, Friedman's statistic with its correction for ties is Cochran's Q.
  test <- called(friedman.test(flags), c(flags = "has_event"))
  q <- from_call(test, fact("Q", test$statistic, "statistic"))
  df <- from_call(test, fact("df", test$parameter, "df"))
  add_estimates(
    NULL,
    p = from_call(test, fact("p", test$p.value, "p")), n = n_analysed(), exposure = samples$group,
    outcome = samples$column, event = event, test = say("cochran_q.name"), paired = TRUE,
    contrast = listing(samples$labels), statistic = q, statistic_name = "Q"
  )
  method <- say(paste0("samples.", adjustment))
  add_method(c("cochran_q.method", "risks.method_wilson", "samples.method_pairs"), method = method)

  events <- colSums(flags)
  n <- rep(nrow(flags), ncol(flags))
  risks <- data.frame(label = samples$labels, risk = events / n, risk_limits(events, n))
  shown <- percent_interval("proportion", risks$risk, risks$low, risks$high, samples$codes)
  counts <- fact(key("events", samples$codes), events, "count")
  add_sample_summaries(
    samples, "risk", shown$estimate, shown$low, shown$high,
    n = n_analysed(), events = counts, event = event
  )
  add_text(role = "result", say(
    paste0("cochran_q.", if (test$p.value < 0.05) "differ" else "alike"),
    event = phrase, n = n_analysed(), q = q, df = df, p = p_phrase("p", test$p.value),
    shares = clauses(say("cochran_q.share", share = shown$estimate, name = rows$labels))
  ))
  add_table(
    say("mcnemar.estimates_title", event = phrase),
    c(say("samples.condition"), say("risks.events_of_n"), say("risks.proportion_ci")),
    cbind(samples$labels, paste0(counts, "/", n_analysed()), shown$cell),
    notes = say("risks.wilson"), name = "risks", place = "main"
  )
  cochran_q_pairs(samples, event, phrase, adjustment)
  add_text(say("cochran_q.check", count = fact("n_changing", changing, "count")), "check")
  if (changing < 4 || changing * ncol(flags) < 24) add_finding("cochran_q.few_subjects")
  add_risk_figure(risks, phrase, sentences(say("risks.wilson"), say("mcnemar.overlap")))
  uses("stats", "PropCIs")
  invisible(list(p = test$p.value))
}

cochran_q_pairs <- function(samples, event, phrase, adjustment) {
  pairs <- sample_pairs(samples, function(first, second) {
    first <- samples$values[[first]]
    second <- samples$values[[second]]
    discordant <- sum(first != second)
    p <- if (discordant) binom.test(sum(first & !second), discordant)$p.value else 1
    setNames(c(paired_difference(first, second), p), c("estimate", "low", "high", "p"))
  })
  shown <- percent_interval("pair_rd", pairs$estimate, pairs$low, pairs$high, pairs$code)
  adjusted <- fact(key("adjusted_p", pairs$code), p.adjust(pairs$p, adjustment), "p")
  words <- list(test = say("mcnemar.exact_name"), method = say(paste0("samples.", adjustment)))
  add_sample_contrast(
    samples, "rd", shown, adjusted, pairs$first, pairs$second,
    event = event, test = do.call(say, c("samples.adjusted_test", words)), role = "secondary"
  )
  add_table(
    say("samples.pairs_title", outcome = phrase),
    c(say("common.comparison"), say("crosstab.rd_ci"), say("common.p"), say("samples.adjusted_p")),
    cbind(pairs$label, shown$cell, fact(key("pair_p", pairs$code), pairs$p, "p"), adjusted),
    notes = do.call(say, c("samples.adjusted_note", words)), name = "pairs"
  )
}
