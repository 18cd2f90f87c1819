# Cronbach's alpha of a scale and its subscales, with an analysis of each item.

st_cronbach <- function(data, variables, subscales = list(), reverse = NULL, scored = NULL) {
  items <- item_matrix(data, variables, reverse, scored)
  sets <- c(list(variables), item_sets(subscales))
  labels <- c(say("cronbach.whole"), say("items.subscale", number = seq_along(subscales)))
  fits <- lapply(seq_along(sets), function(at) {
    cronbach_fit(items[, sets[[at]]], if (at > 1) at - 1, scored)
  })
  add_method("cronbach.method")
  uses("psych")
  for (at in seq_along(fits)) {
    role <- if (at == 1) "main" else "secondary"
    add_interval("alpha", fits[[at]]$alpha, n = n_analysed(), contrast = labels[at], role = role)
  }
  parts <- vapply(seq_along(subscales), function(at) {
    say("cronbach.of_subscale", alpha = fits[[at + 1]]$alpha$phrase, number = at)
  }, "")
  add_text(role = "result", sentences(
    say("cronbach.result", count = fits[[1]]$cells[1], alpha = fits[[1]]$alpha$phrase),
    if (length(parts)) say("cronbach.result_subscales", parts = clauses(parts))
  ))
  heads <- c("scale", "count", "alpha", "standardised", "mean_r", "total", if (length(scored)) {
    c("floor", "ceiling")
  })
  heading <- function(names) vapply(paste0("cronbach.", names), say, "")
  members <- vapply(sets[-1], function(set) listing(noun_of(set)), "")
  add_table(
    say("cronbach.title"), heading(heads),
    cbind(labels, do.call(rbind, lapply(fits, `[[`, "cells"))),
    notes = say("cronbach.members", name = labels[-1], columns = members),
    name = "reliability", place = "main"
  )
  cells <- do.call(rbind, Map(function(fit, label) {
    rbind(if (length(fits) > 1) c(label, rep("", 3)), fit$items)
  }, fits, labels))
  add_table(
    say("cronbach.items_title"), c(say("items.item"), heading(c("score", "rest", "without"))),
    cells,
    notes = say("cronbach.items_note"), indent = length(fits) > 1 & nzchar(cells[, 2]),
    name = "items"
  )
  # Subscales may rightly run against one another, so an item is judged within its own.
  judged <- if (length(fits) > 1) fits[-1] else fits
  gathered <- function(part) unique(unlist(lapply(judged, `[[`, part)))
  add_opposed_items(gathered("opposed"), reverse)
  if (length(fits[[1]]$opposed) && !length(gathered("opposed"))) add_finding("cronbach.no_total")
  weak <- setdiff(gathered("weak"), gathered("opposed"))
  if (length(weak)) add_finding("cronbach.weak_items", columns = listing(noun_of(weak)))
  spreads <- apply(items, 2, sd)
  if (max(spreads) > 3 * min(spreads)) add_finding("cronbach.unlike_items")
  if (min(eigen(cor(items), TRUE, TRUE)$values) < 1e-8) add_finding("cronbach.repeated_items")
  if (nrow(items) < 30) add_finding("cronbach.few_rows")
  add_text(say("cronbach.assumed"), role = "check")
  invisible()
}

#' Of one scale. `number` is a subscale's, for the names of its facts.
cronbach_fit <- function(items, number, scored) {
  count <- ncol(items)
  total <- rowSums(items)
  sums <- cbind(total, total - items, rowSums(scale(items)))
  if (!all(apply(sums, 2, really_varies, size = c(1, items)))) refuse("cronbach.constant_total")
  # It prints and warns about opposed and repeated items, which are findings here.
  utils::capture.output(fit <- suppressMessages(suppressWarnings(
    called(psych::alpha(items, check.keys = FALSE, warnings = FALSE, discrete = FALSE))
  )))
  alpha <- fit$total$raw_alpha
  df <- (nrow(items) - 1) * c(1, count - 1)
  limits <- 1 - (1 - alpha) * qf(c(0.975, 0.025), df[1], df[2])
  own <- function(name, value, ...) fact(key(name, number), value, ...)
  of <- paste0(colnames(items), if (length(number)) "|", number)
  shown <- from_call(fit, interval("alpha", alpha, limits[1], limits[2], "index", number))
  ends <- if (length(scored)) count * c(scored$from, scored$to)
  rest <- fit$item.stats$r.drop
  first <- eigen(cor(items), symmetric = TRUE)$vectors[, 1]
  first <- first * sign(sum(sign(first)) + sign(first[1]) / 2)
  list(
    alpha = shown, opposed = colnames(items)[first < -1e-8], weak = colnames(items)[rest < 0.3],
    cells = c(
      own("items", count, "count"), shown$cell,
      from_call(fit, own("standardised_alpha", fit$total$std.alpha, "index")),
      from_call(fit, own("mean_r", fit$total$average_r, "index")),
      bracketed(
        own("total_mean", mean(total), digits = summary_digits(total)),
        own("total_sd", sd(total), digits = summary_digits(total))
      ),
      if (length(ends)) own("floor", mean(total <= ends[1] + 1e-9), "percent"),
      if (length(ends)) own("ceiling", mean(total >= ends[2] - 1e-9), "percent")
    ),
    items = cbind(
      capitalised(noun_of(colnames(items))),
      bracketed(
        fact(key("mean", of), colMeans(items), digits = summary_digits(items)),
        fact(key("sd", of), apply(items, 2, sd), digits = summary_digits(items))
      ),
      from_call(fit, fact(key("item_rest_r", of), rest, "index")),
      if (count > 2) {
        from_call(fit, fact(key("alpha_without", of), fit$alpha.drop$raw_alpha, "index"))
      } else {
        format_number(NA_real_)
      }
    )
  )
}
