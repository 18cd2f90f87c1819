# Lin's concordance correlation coefficient, with the variance as corrected in 2000.

st_concordance <- function(data, variables = NULL, paired = NULL) {
  columns <- c(variables, paired)
  measured <- compared_methods(data, columns)
  values <- measured$values
  n <- nrow(values)
  spreads <- apply(values, 2, sd) * sqrt((n - 1) / n)
  shift <- mean(values[, 1] - values[, 2]) / sqrt(prod(spreads))
  ratio <- spreads[[1]] / spreads[[2]]
  accuracy <- 2 / (ratio + 1 / ratio + shift^2)
  r <- cor(values)[1, 2]
  ccc <- r * accuracy
  exact <- abs(r) > 1 - 1e-12
  left <- 1 - ccc^2
  shifted <- 2 * ccc * (1 - ccc) * r * shift^2 - ccc^2 * shift^4 / 2
  variance <- accuracy^2 * ((1 - r^2) / left + shifted / left^2) / (n - 2)
  limits <- if (exact) rep(NA, 3) else tanh(wald_limits(atanh(ccc), variance))
  shown <- interval_where_known("ccc", ccc, limits[2], limits[3], "index")
  parts <- fact(
    c("r", "bias_correction", "location_shift", "scale_shift"), c(r, accuracy, shift, ratio),
    "index"
  )
  pair <- listing(measured$labels)
  add_method("concordance.method")
  add_interval("ccc", shown, n = n_analysed(), contrast = pair)
  add_text(role = "result", say(
    "concordance.result",
    pair = pair, ccc = shown$phrase, r = parts[1], accuracy = parts[2]
  ))
  rows <- paste0("concordance.row_", c("ccc", "r", "accuracy", "shift", "ratio"))
  add_table(
    say("concordance.title", pair = pair), c(say("accuracy.measure"), say("accuracy.estimate")),
    cbind(vapply(rows, say, ""), c(shown$cell, parts)),
    notes = say("concordance.note", first = measured$labels[1], second = measured$labels[2]),
    name = "concordance"
  )
  add_identity_figure(values, columns)
  differences <- values[, 1] - values[, 2]
  add_text(role = "check", sentences(
    if (!exact) check_constant_error(abs(differences - mean(differences)), rowMeans(values)),
    say("measurements.independent")
  ))
  add_text(say("concordance.range"))
  if (exact) add_finding("concordance.no_error")
  if (n < 30) add_finding("concordance.few_pairs")
  invisible()
}
