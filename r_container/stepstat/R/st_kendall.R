# Kendall's tau-b, for two variables or for a matrix.

st_kendall <- function(data, variables) {
  data[variables] <- lapply(variables, function(name) correlation_values(data, name, "kendall"))
  refuse_infinite(data, variables)
  # Every two rows are compared, for every two variables.
  most <- floor(10000 / sqrt(choose(length(variables), 2)))
  if (sum(rowSums(!is.na(data[variables])) > 1) > most) {
    refuse("kendall.too_many_rows", most = most, .remedies = list(other_method("ST_SPEARMAN")))
  }
  add_method(c("kendall.method", if (length(variables) > 2) "correlation.method_matrix"))
  uses("stats")
  if (length(variables) > 2) {
    return(invisible(correlation_matrix(data, variables, "kendall", NULL)))
  }
  rows <- analysis_rows(data, variables, least = 5)
  rows_behind(nrow(rows))
  constant <- variables[!vapply(rows, correlation_varies, TRUE)]
  if (length(constant)) refuse("correlation.constant", columns = listing(label_of(constant)))
  fit <- kendall_fit(rows)
  from_call(fit$call, fact(c("tau", "p"), c(fit$r, fit$p)))
  shown <- interval("tau", fit$r, fit$low, fit$high, "index", limits = "ci")
  p <- fact("p", fit$p, "p")
  pair <- listing(noun_of(variables))
  add_interval("tau", shown, p, n_analysed(), contrast = pair)
  add_text(role = "result", say(
    "kendall.result",
    pair = pair, tau = shown$estimate, range = shown$range, p = p_phrase("p", fit$p)
  ))
  note <- if (is.na(fit$t)) {
    say("kendall.exact")
  } else {
    say("kendall.normal", z = from_call(fit$call, fact("z", fit$t, "statistic")))
  }
  add_table(
    say("correlation.title", name = say("correlation.kendall"), pair = pair), correlation_header(),
    cbind(capitalised(pair), n_analysed(), shown$cell, p),
    notes = note, name = "correlation", place = "none"
  )
  if (abs(fit$r) > 1 - 1e-10) add_finding("correlation.perfect")
  if (fit$n < 10 && !is.na(fit$t)) add_finding("correlation.few_rows")
  correlation_curvature(rank(rows[[1]]), rank(rows[[2]]), "spearman", variables)
  correlation_scatter(rows, "kendall", pair)
  invisible()
}
