# How each predictor enters a model. The coding is fixed on the analysed rows, so that crude,
# imputed and complete-case models share their references, cut points, units and knots.

# Harrell, Regression Modeling Strategies, 2nd edition, table 2.3.
knot_quantiles <- list(
  "3" = c(0.1, 0.5, 0.9), "4" = c(0.05, 0.35, 0.65, 0.95), "5" = c(0.05, 0.275, 0.5, 0.725, 0.95),
  "6" = c(0.05, 0.23, 0.41, 0.59, 0.77, 0.95),
  "7" = c(0.025, 0.1833, 0.3417, 0.5, 0.6583, 0.8167, 0.975)
)

#' For each predictor: its `name`; its `kind`, which is "number", "category" or "spline"; the
#' `term` of its formula, in which `.x` stands for the column; and its `terms` (see term_rows()).
model_coding <- function(rows, predictors, spec) {
  lapply(setNames(nm = predictors), function(name) {
    values <- rows[[name]][!is.na(rows[[name]])]
    keyed <- c(names(spec$splines), names(spec$quantiles), names(spec$per))
    if (name %in% keyed) require_numeric(rows, name)
    if (!is.numeric(values)) {
      category_coding(name, rows)
    } else if (name %in% names(spec$splines)) {
      spline_coding(name, values, spec$splines[[name]], fewer_knots(name, spec))
    } else if (name %in% names(spec$quantiles)) {
      quantile_coding(name, values, spec$quantiles[[name]])
    } else {
      number_coding(name, values, spec)
    }
  })
}

#' One row for each coefficient. `level` and `reference` are codes, and NA for a number. `of` ends
#' the names of its facts. `step` says what is compared; `phrase` adds the variable, for a
#' sentence, and `label` is that for a table.
#' The coefficient of the formula's term, times `multiplier`, is the one reported; `shift` is the
#' `centre` that the formula subtracted, in the term's unit; and `span` is the range in the
#' reported unit.
term_rows <- function(name, step, of = name, level = NA, reference = NA, kind = "term", per = NA,
                      shown = NA, baseline = NA, multiplier = 1, shift = 0, centre = 0,
                      span = 1, phrase = NULL) {
  phrase <- phrase %||% say("models.term", variable = noun_of(name), contrast = step)
  list2DF(lapply(rep_len, length.out = length(of), X = list(
    variable = name, level = as.character(level), reference = as.character(reference), of = of,
    step = step, phrase = phrase, label = capitalised(phrase), plain = phrase, kind = kind,
    per = per, population = NA, shown = shown, baseline = baseline, multiplier = multiplier,
    shift = shift, centre = centre, span = span
  )))
}

category_coding <- function(name, rows) {
  present <- levels(factor(rows[[name]]))
  reference <- reference_of(rows, name) %||% present[1]
  if (!reference %in% present) {
    add_finding(
      "models.reference_absent",
      planned = level_phrase(name, reference), used = level_phrase(name, present[1])
    )
    reference <- present[1]
  }
  codes <- c(reference, setdiff(present, reference))
  phrase <- versus_label(name, c(codes[-1], reference))
  c(level_coding(name, codes, level_label(name, codes), phrase = phrase), list(order = present))
}

#' The first of `codes` is the reference.
level_coding <- function(name, codes, labels, short = labels, phrase = NULL) {
  terms <- term_rows(
    name, say("models.versus", level = short[-1], reference = short[1]),
    of = paste0(name, "=", codes[-1]), level = codes[-1], reference = codes[1],
    shown = labels[-1], baseline = labels[1], phrase = phrase
  )
  list(name = name, kind = "category", term = quote(.x), levels = codes, terms = terms)
}

quantile_coding <- function(name, values, count) {
  cuts <- quantile(values, seq_len(count - 1) / count, names = FALSE)
  group <- findInterval(values, cuts, left.open = TRUE) + 1
  if (any(tabulate(group, count) == 0)) {
    tied <- cuts[tabulate(group, count)[-1] == 0]
    refuse(
      "terms.tied_quantiles",
      column = noun_of(name), count = count, values = listing(as_typed(unique(tied))),
      .remedies = list(if (count > 2) {
        remedy(say("terms.fewer_groups"), list(quantiles = setNames(list(count - 1), name)))
      })
    )
  }
  shown <- format_number(cuts, digits = cut_digits(cuts, values))
  ranges <- c(
    paste0("\u2264", shown[1]), say("terms.between", low = head(shown, -1), high = shown[-1]),
    paste0(">", tail(shown, 1))
  )
  codes <- paste0("Q", seq_len(count))
  coding <- level_coding(
    name, codes, say("models.term", variable = codes, contrast = ranges), codes
  )
  medians <- vapply(split(values, group), median, 0)
  c(coding, list(order = codes, cuts = cuts, medians = medians, digits = cut_digits(cuts, values)))
}

cut_digits <- function(cuts, values) {
  exact_digits(cuts, most = max(summary_digits(values), exact_digits(values, 3)) + 1)
}

#' The groups of a category as one number: their ranks or, for quantile groups, their medians.
trend_coding <- function(coding, spec) {
  by_median <- identical(spec$trend, "median") && !is.null(coding$medians)
  scores <- if (by_median) coding$medians else seq_along(coding$order)
  number <- number_coding(coding$name, scores, revised(spec, per = NULL, exposed_from = NULL))
  c(number, coding[intersect(c("order", "cuts"), names(coding))], list(scores = unname(scores)))
}

#' `inner` is the number's own expression, where that is more than the column.
number_coding <- function(name, values, spec, inner = quote(.x)) {
  per <- spec$per[[name]]
  size <- if (is.character(per)) c(sd = sd(values), iqr = IQR(values))[[per]] else per %||% 1
  if (!size > 0) refuse("terms.no_spread", column = noun_of(name))
  binary <- is.null(per) && all(values %in% c(0, 1))
  # Optimisers fail on numbers far from one, or far from zero beside their spread.
  spread <- sd(values) / size
  fragile <- spec$estimator %in% c("firth", "multinomial", "zero_inflated") ||
    startsWith(spec$estimator, "mixed_") ||
    (spec$estimator == "ordinal" && !is.null(spec$survey))
  limit <- if (binary) Inf else if (fragile) 3 else 100
  unit <- if (isTRUE(abs(log(spread)) > log(limit))) 10^round(log10(spread * size)) else size
  # The other term of an interaction holds at this centre, so zero stays unless it is remote.
  if (name %in% spec$interaction) limit <- max(limit, 100)
  distant <- isTRUE(abs(mean(values)) > limit * spread * size)
  centre <- if (distant) round(mean(values), -floor(log10(spread * size))) else 0
  term <- inner
  if (centre != 0) term <- bquote(.(term) - .(centre))
  if (unit != 1) term <- bquote(.(if (centre != 0) call("(", term) else term) / .(unit))
  step <- if (name %in% changing_exposures(spec)) {
    say("terms.exposed_or_not")
  } else if (binary) {
    say("models.versus", level = "1", reference = "0")
  } else {
    step_phrase(name, per, size)
  }
  list(
    name = name, kind = "number", term = if (identical(term, inner)) term else call("I", term),
    size = size, centre = centre, binary = binary,
    terms = term_rows(
      name, step,
      per = if (binary) NA else step, multiplier = size / unit, shift = centre / unit,
      centre = centre, span = if (binary) 1 else diff(range(values)) / size,
      phrase = if (binary && !name %in% names(spec$exposed_from)) versus_label(name, 1:0)
    )
  )
}

#' "per year", "per mg/L", "per 10 years" or "per SD of 4.21 mg/L".
step_phrase <- function(name, per, size) {
  unit <- unit_of(name)
  if (is.character(per)) {
    amount <- paste(c(format_number(size), unit), collapse = " ")
    return(say(paste0("terms.per_", per), amount = amount))
  }
  if (size != 1) {
    return(say("models.per", size = as_typed(size), unit = unit %||% say("models.units")))
  }
  unit <- unit %||% say("models.unit")
  unit <- sub("^(year|month|week|day|hour|minute|point|pound)s$", "\\1", unit)
  say(if (grepl("^[[:alpha:]]", unit)) "models.per_one" else "models.per", size = "1", unit = unit)
}

#' A natural spline with its boundary at the outer knots is Harrell's restricted cubic spline.
spline_coding <- function(name, values, count, remedies = list()) {
  knots <- quantile(values, knot_quantiles[[as.character(count)]], names = FALSE)
  if (anyDuplicated(knots) || length(unique(values)) <= count) {
    refuse("spline.few_values", column = noun_of(name), count = count, .remedies = remedies)
  }
  term <- bquote(splines::ns(.x, knots = .(knots[-c(1, count)]), Boundary.knots = .(range(knots))))
  terms <- term_rows(
    name, say("terms.spline", count = count),
    of = paste0(name, "'", seq_len(count - 1)), kind = "spline"
  )
  list(name = name, kind = "spline", term = term, knots = knots, terms = terms)
}

fewer_knots <- function(name, spec) {
  count <- spec$splines[[name]] - 1
  own <- identical(name, spec$exposure)
  edit <- if (own) list(knots = count) else list(splines = setNames(list(count), name))
  list(if (count >= 3) remedy(say("spline.use_knots", count = count), edit))
}

spline_basis <- function(coding, values) {
  matrix(eval(coding$term, list(.x = values)), length(values))
}

#' The column that the coding's `term` reads. A level that the coding lacks joins the reference.
coded_values <- function(coding, values) {
  if (is.null(coding$order)) {
    return(values)
  }
  position <- if (is.null(coding$cuts)) {
    values <- as.factor(values)
    match(levels(values), coding$order)[values]
  } else {
    findInterval(values, coding$cuts, left.open = TRUE) + 1L
  }
  if (!is.null(coding$scores)) {
    return(coding$scores[position])
  }
  codes <- match(coding$order, coding$levels, nomatch = 1L)[position]
  structure(codes, levels = coding$levels, class = "factor")
}

#' The terms of a coding, or of the parts of a formula, in one table.
coding_terms <- function(coding) {
  terms <- do.call(rbind, lapply(unname(coding), `[[`, "terms"))
  terms$of <- make.unique(c("intercept", terms$of))[-1]
  terms
}

#' The positions of each variable's terms, named by the variable.
term_positions <- function(terms) {
  split(seq_len(nrow(terms)), factor(terms$variable, unique(terms$variable)))
}
