# A saved model as whole points to add up by hand, with the risk for each total.

#' The strongest term of the `chart` (see nomogram_scales()) gets `most` points. `rows` are those
#' that the model was developed on. Returns the highest total.
add_points_score <- function(chart, most, model, rows) {
  per_point <- max(vapply(chart$terms, function(term) max(term$gain), 0)) / most
  bands <- lapply(chart$terms, score_bands, per_point)
  totals <- seq(0, sum(vapply(bands, function(own) max(own$points), 0)))
  parts <- Map(function(term, own) {
    points <- fact(key("points", paste0(term$name, "=", own$code)), own$points, "count")
    cbind(c(term$heading, own$label), c("", points))
  }, chart$terms, bands)
  add_table(
    say("nomogram.title_score", event = chart$event),
    c(say("nomogram.predictor"), say("nomogram.points")), do.call(rbind, parts),
    notes = say("nomogram.note_score", size = fact("per_point", per_point)),
    indent = unlist(lapply(parts, function(part) seq_len(nrow(part)) > 1)), name = "score"
  )
  scored <- Reduce(`+`, Map(score_of, chart$terms, bands, list(rows)))
  lp <- linear_predictor(model, rows)
  # Weak predictors round to no points. Their mean is put back, or every risk would be too low.
  at_zero <- mean(lp - scored * per_point)
  fact("score_intercept", at_zero)
  risk_of <- function(totals, of) of$risk_of(at_zero + totals * per_point)
  last <- chart$risks[[length(chart$risks)]]
  gaps <- abs(risk_of(scored, last) - last$risk_of(lp))
  add_score_risks(chart, totals, risk_of, score_gap(gaps, last, most))
  max(totals)
}

#' A term's levels, or the stretches of a number that share their points, with the `cuts` between.
score_bands <- function(term, per_point) {
  exact <- term$gain / per_point
  if (!is.null(term$levels)) {
    labels <- level_label(term$name, term$values)
    return(list(code = term$values, label = labels, points = round(exact)))
  }
  changes <- which(diff(round(exact)) != 0)
  # A cut is the roundest number within a seventh of a point of where the points change.
  slack <- abs(diff(term$values) / diff(exact))[changes] / 7
  digits <- ceiling(-log10(2 * pmin(slack, diff(term$range) / 20)))
  cuts <- term$values[changes + 1]
  if (length(cuts)) cuts <- ifelse(term$whole & digits > 0, ceiling(cuts), round(cuts, digits))
  # Of whole numbers, the last of a band is one below the next cut.
  last <- term$range[2] + term$whole
  cuts <- sort(unique(cuts[cuts > term$range[1] & cuts < last]))
  middles <- (c(term$range[1], cuts) + c(cuts, last) - term$whole) / 2
  points <- round((unname(term_contribution(term, middles)) - term$least) / per_point)
  cuts <- cuts[diff(points) != 0]
  from <- c(term$range[1], cuts)
  list(
    code = time_key(from), label = band_labels(from, c(cuts, last) - term$whole, term$whole),
    points = rle(points)$values, cuts = cuts
  )
}

band_labels <- function(from, to, whole) {
  open <- !whole & seq_along(to) < length(to)
  upper <- paste0(ifelse(open, "<", ""), plain_numbers(to))
  ifelse(from == to, upper, say("nomogram.band", from = plain_numbers(from), to = upper))
}

score_of <- function(term, bands, rows) {
  values <- rows[[term$name]]
  if (is.null(term$levels)) {
    bands$points[findInterval(values, bands$cuts) + 1]
  } else {
    bands$points[match(as.character(values), bands$code)]
  }
}

#' Says what rounding to whole points costs.
score_gap <- function(gaps, of, most) {
  shown <- fact(c("score_gap_mean", "score_gap_max"), c(mean(gaps), max(gaps)), "percent")
  if (mean(gaps) > 0.03) {
    finer <- if (most < 30) remedy(say("nomogram.finer"), list(score_points = min(2 * most, 30)))
    add_finding("nomogram.coarse_score", mean = unsigned(shown[1]), .remedies = list(finer))
  }
  say("nomogram.gap", risk = of$name, mean = unsigned(shown[1]), most = unsigned(shown[2]))
}

#' Totals whose risks all print alike, below 0.1% or above 99.9%, share a row at that end.
add_score_risks <- function(chart, totals, risk_of, gap) {
  low <- totals[risk_of(totals, chart$risks[[length(chart$risks)]]) < 0.0005]
  high <- totals[risk_of(totals, chart$risks[[1]]) > 0.9995]
  if (length(low) == length(totals)) low <- NULL
  if (length(high) == length(totals)) high <- NULL
  totals <- setdiff(totals, c(head(low, -1), high[-1]))
  labels <- as.character(totals)
  if (length(low) > 1) labels[1] <- paste0("\u2264", labels[1])
  if (length(high) > 1) labels[length(labels)] <- paste0("\u2265", labels[length(labels)])
  cells <- lapply(chart$risks, function(of) {
    # No prediction is certain, though it may round to that.
    risks <- pmin(pmax(risk_of(totals, of), 1e-11), 1 - 1e-11)
    unsigned(fact(key(paste0("score_risk", of$suffix), totals), risks, "percent"))
  })
  add_table(
    say("nomogram.title_risks", event = chart$event),
    c(say("nomogram.total"), vapply(chart$risks, `[[`, "", "title")),
    do.call(cbind, c(list(labels), cells)),
    notes = sentences(say("nomogram.note_risks"), gap), name = "score_risk"
  )
}
