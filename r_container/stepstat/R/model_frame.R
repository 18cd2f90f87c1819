# The formula of a regression and its data, under safe names that the user can still read.

most_parameters <- 200

#' What all models of one outcome share: the `data` of the response and the design, whose rows
#' belong to those of `rows` at `at`; the `symbols` of its columns by role; the formula's `left`
#' side and `further` terms; and a survey's `design`.
model_base <- function(rows, response, spec) {
  outcome <- if (is.null(spec$event)) spec$outcome else paste0(spec$outcome, "_is_", spec$event)
  intervals <- if (spec$family == "cox") follow_up_intervals(rows, response, spec)
  at <- intervals$at %||% seq_len(nrow(rows))
  opened <- !is.null(spec$entry) || !is.null(intervals$weight) || length(at) > nrow(rows)
  named <- function(name, values) if (!is.null(values)) setNames(list(values), name)
  columns <- function(names, read = identity) lapply(rows[names], function(values) read(values)[at])
  roles <- Filter(length, list(
    start = if (opened) named(spec$entry %||% "start", intervals$start),
    stop = named(spec$time, intervals$stop),
    y = named(outcome, intervals$y %||% response$y[at]),
    weight = named("censoring_weight", intervals$weight),
    cluster = if (length(c(spec$cluster, spec$subject))) {
      columns(spec$cluster %||% spec$subject, function(values) match(values, unique(values)))
    } else if (!is.null(intervals$weight)) {
      list(row = at)
    },
    nested_in = columns(spec$nested_in, factor), crossed_with = columns(spec$crossed_with, factor),
    strata = columns(spec$strata, factor), offset = columns(spec$person_time),
    wave = named("visit_number", response$wave[at]),
    slope = named(paste0(spec$random_slope, "_standardised"), drop(response$slope))
  ))
  if (!is.null(spec$nested_in)) names(roles$cluster) <- paste0(spec$subject, "_in_", spec$nested_in)
  data <- list2DF(do.call(c, unname(roles)))
  names(data) <- safe_names(names(data), spec$reserved)
  symbols <- split(lapply(names(data), as.name), rep(names(roles), lengths(roles)))
  left <- symbols$y[[1]]
  if (spec$family == "cox") left <- as.call(c(quote(Surv), symbols$start, symbols$stop, left))
  list(
    data = data, at = at, intervals = intervals, left = left, symbols = lapply(symbols, `[[`, 1),
    further = c(
      if (length(spec$strata)) as.call(c(quote(strata), symbols$strata)),
      if (length(spec$person_time)) bquote(offset(log(.(symbols$offset[[1]]))))
    ),
    design = if (!is.null(spec$survey)) survey_design(rows, spec$sample, spec$survey, data, at)
  )
}

safe_names <- function(names, taken = character()) {
  # Dots alone mean something else to R.
  names <- sub("^\\.", "x.", substr(names, 1, 60))
  tail(make.names(c(taken, names), unique = TRUE), length(names))
}

#' The `data` and the `right` side of the formula; the `terms`, one for each coefficient (see
#' term_rows()); and the `rows` with quantile groups in place of their numbers.
model_frame <- function(rows, coding, base, spec) {
  parts <- do.call(c, lapply(unname(coding), formula_parts, rows = rows, base = base, spec = spec))
  columns <- vapply(parts, `[[`, "", "column")
  symbols <- safe_names(unique(columns), c(names(base$data), spec$reserved))
  symbols <- symbols[match(columns, unique(columns))]
  right <- Map(function(part, symbol) {
    do.call(substitute, list(part$term, list(.x = as.name(symbol))))
  }, parts, symbols)
  variables <- vapply(parts, `[[`, "", "name")
  terms <- coding_terms(parts)
  pair <- if (all(spec$interaction %in% variables)) spec$interaction
  if (!is.null(pair)) {
    # R orders a product's columns by where its factors first appear in the formula.
    at <- sort(match(pair, variables))
    right <- c(right, call(":", right[[at[1]]], right[[at[2]]]))
    terms <- with_products(terms, pair)
    variables <- c(variables, tail(terms$variable, 1))
  }
  for (each in Filter(function(each) each$kind == "category" && !is.null(each$cuts), coding)) {
    rows[[each$name]] <- coded_values(each, rows[[each$name]])
  }
  list(
    data = list2DF(c(base$data, setNames(lapply(parts, `[[`, "values"), symbols)[unique(symbols)])),
    base = base, right = right, variables = variables, symbols = setNames(symbols, columns),
    terms = terms, pair = pair, rows = rows
  )
}

#' A predictor's `values` in the intervals of follow-up: once, or once for each period or piece.
formula_parts <- function(coding, rows, base, spec) {
  if (!is.null(coding$pieces)) {
    return(do.call(c, lapply(coding$pieces, formula_parts, rows, base, spec)))
  }
  name <- coding$name
  coding$column <- paste0(name, if (!is.null(coding$scores)) "_group_score")
  coding$values <- coded_values(coding, rows[[name]])[base$at]
  if (name %in% changing_exposures(spec)) {
    from <- rows[[spec$exposed_from[[name]]]][base$at]
    coding$values <- as.numeric((from <= base$intervals$start) %in% TRUE)
  }
  ends <- period_ends(spec, name)
  if (!length(ends)) {
    return(list(coding))
  }
  period <- findInterval(base$intervals$stop, ends, left.open = TRUE) + 1
  words <- period_words(ends, spec)
  lapply(seq_along(words), function(index) {
    if (!any(base$intervals$y[period == index] == 1)) {
      refuse("terms.empty_period", period = words[index])
    }
    coding$column <- paste0(name, "_period", index)
    coding$values[period != index] <- coding$levels[1] %||% coding$centre
    coding$terms$of <- paste0(coding$terms$of, "|period=", index)
    coding$terms <- held_at(coding$terms, words[index])
    coding
  })
}

#' "90 days", for times of follow-up that the user typed.
typed_time <- function(times, spec) {
  shown <- as_typed(times)
  unit <- follow_up_unit(spec$time, spec$time_unit)
  if (!is.null(unit)) {
    return(with_time_unit(shown, unit, times))
  }
  shown <- with_unit(shown, spec$time)
  if (is.null(unit_of(spec$time))) say("common.at_time", time = shown) else shown
}

period_words <- function(ends, spec) {
  shown <- typed_time(ends, spec)
  words <- c(
    say("terms.period_first", end = shown[1]),
    say("terms.period_between", start = head(shown, -1), end = shown[-1]),
    say("terms.period_last", start = tail(shown, 1))
  )
  if (is.null(spec$landmark)) words else say("terms.since_landmark", period = words)
}

#' `terms` that hold only `where`.
held_at <- function(terms, where) {
  terms$population <- where
  terms$phrase <- say("terms.held", term = terms$plain, where = where)
  terms$label <- capitalised(terms$phrase)
  terms
}

model_formula <- function(frame, left = frame$base$left, further = frame$base$further) {
  call("~", left, Reduce(function(a, b) call("+", a, b), c(frame$right, further)))
}

#' Until the caller returns, whatever written code has set. The rows are complete, and na.omit()
#' would still copy them.
local_model_options <- function() {
  before <- options(contrasts = c("contr.treatment", "contr.poly"), na.action = "na.pass")
  do.call(on.exit, list(call("options", before), add = TRUE), envir = parent.frame())
}

#' The columns of the terms, without an intercept.
design_matrix <- function(frame) {
  local_model_options()
  formula <- eval(model_formula(frame, left = NULL, further = NULL)[-2], asNamespace("stats"))
  columns <- model.frame(formula, frame$data, na.action = NULL)
  unname(model.matrix(formula, columns)[, -1, drop = FALSE])
}

has_variation <- function(values) {
  if (anyNA(values)) values <- values[!is.na(values)]
  if (is.factor(values)) values <- as.integer(values)
  any(values != values[1])
}
