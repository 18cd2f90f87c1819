# A saved model as the scales of a nomogram. figure_nomogram.R says what a scale holds.

nomogram_most_terms <- 25

#' A term with the `values` that it is shown at, what each adds to the linear predictor above the
#' least (`gain`), and that `least`. A number has many values, and more between close knots.
charted_term <- function(term) {
  values <- names(term$levels)
  if (is.null(values)) {
    knots <- term$knots[term$knots > term$range[1] & term$knots < term$range[2]]
    stops <- c(term$range[1], knots, term$range[2])
    values <- unique(unlist(Map(seq, head(stops, -1), stops[-1], length.out = 401)))
  }
  added <- unname(term_contribution(term, values))
  c(term, list(values = values, gain = added - min(added), least = min(added)))
}

#' `chart` has the `terms` from charted_term(), the `least` linear predictor that they allow, and
#' `risks`, each with a `title` and the functions `risk_of(lp)` and `lp_of(risk)`.
nomogram_scales <- function(chart) {
  spans <- vapply(chart$terms, function(term) max(term$gain), 0)
  per_point <- max(spans) / 100
  points_of <- function(risk, of) (of$lp_of(risk) - chart$least) / per_point
  totals <- nomogram_totals(sum(spans) / per_point, lapply(chart$risks, function(of) {
    points_of(c(0.001, 0.99), of)
  }))
  ruler <- function(key, limits) {
    line <- number_line(limits, function(points) (points - limits[1]) / diff(limits))
    list(title = say(key), even = TRUE, shaded = TRUE, lines = list(line))
  }
  risks <- lapply(chart$risks, function(of) {
    line <- risk_line(
      of$risk_of(chart$least + totals * per_point),
      function(risk) (points_of(risk, of) - totals[1]) / diff(totals)
    )
    list(title = of$title, even = FALSE, shaded = FALSE, lines = list(line))
  })
  c(
    list(ruler("nomogram.points", c(0, 100))), lapply(chart$terms, term_scale, max(spans)),
    list(ruler("nomogram.total", totals)), risks
  )
}

#' The totals up to `most`, less those beyond both ends of every scale of `risks`.
nomogram_totals <- function(most, risks) {
  wanted <- pmin(pmax(range(unlist(risks)), 0), most)
  range(pretty(if (diff(wanted) < 10) c(0, most) else wanted, 12))
}

term_scale <- function(term, widest) {
  place <- function(values) (unname(term_contribution(term, values)) - term$least) / widest
  lines <- if (is.null(term$levels)) {
    lapply(monotone_stretches(term), number_line, place, is.null(term$knots), term$whole)
  } else {
    labels <- level_label(term$name, term$values)
    ticks <- data.frame(at = term$gain / widest, label = labels, rank = 0)
    list(list(from = 0, to = max(ticks$at), ticks = ticks))
  }
  list(title = term$heading, even = is.null(term$knots), shaded = FALSE, lines = lines)
}

#' The ends of each stretch over which a number's points only rise or only fall. A turn is rounded,
#' which moves it by almost no points, since the curve is flat there.
monotone_stretches <- function(term) {
  slope <- sign(diff(term$gain))
  moving <- which(slope != 0)
  turns <- term$values[moving[-1][diff(slope[moving]) != 0]]
  stops <- c(term$range[1], turns, term$range[2])
  room <- pmin(head(diff(stops), -1), diff(stops)[-1])
  if (length(turns)) turns <- round(turns, ceiling(-log10(room / 10)))
  stops <- unique(c(term$range[1], turns, term$range[2]))
  Map(c, head(stops, -1), stops[-1])
}

#' Ticks at both `ends`, and at ever finer round numbers between them.
number_line <- function(ends, place, straight = TRUE, whole = FALSE) {
  # On a curve the series mix, and multiples of 2 would look odd among those of 5.
  steps <- c(outer(c(5, if (straight) 2, 1), 10^(floor(log10(diff(ends))) - 0:3)))
  steps <- steps[steps < diff(ends) & (steps >= 1 | !whole)]
  if (straight) steps <- steps[diff(ends) / steps <= 120]
  series <- c(list(ends), lapply(steps, function(step) {
    values <- signif(step * seq(ceiling(ends[1] / step - 1e-9), floor(ends[2] / step + 1e-9)), 12)
    # A curve has fine ticks only where it is steep: five to an interval need more room than two.
    room <- if (round(log10(step), 6) %% 1 == 0) 0.042 else 0.02
    is_steep <- abs(place(values + step / 2) - place(values - step / 2)) > room
    values[straight | length(values) <= 6 | is_steep]
  }))
  ticks <- data.frame(
    at = place(unlist(series)), label = plain_numbers(unlist(series)),
    rank = rep(seq_along(series) - 1, lengths(series))
  )
  list(from = ticks$at[1], to = ticks$at[2], ticks = ticks)
}

#' `ends` are the risks at the least and the most total points.
risk_line <- function(ends, place) {
  usual <- list(
    c(0.5, 0.1, 0.9, 0.01, 0.99, 0.001), c(0.3, 0.7, 0.05, 0.95), c(0.2, 0.4, 0.6, 0.8),
    c(0.02, 0.005, 0.002)
  )
  inside <- function(risks) risks[risks >= ends[1] & risks <= ends[2] & risks > 0 & risks < 1]
  risks <- lapply(usual, inside)
  # A weak model, or a very rare event, spans few of those.
  if (sum(lengths(risks)) < 8) risks <- c(risks, list(inside(pretty(ends, 10))))
  ticks <- data.frame(
    at = place(unlist(risks)), label = plain_numbers(100 * unlist(risks)),
    rank = rep(seq_along(risks), lengths(risks))
  )
  list(from = min(ticks$at), to = max(ticks$at), ticks = ticks)
}

#' With no more decimals than each needs, and a true minus sign.
plain_numbers <- function(values) {
  sub("^-", "\u2212", trimws(formatC(values, digits = 10, format = "fg")))
}
