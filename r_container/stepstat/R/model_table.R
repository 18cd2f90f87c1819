# A model's estimates as cited lines, and the rows that its table and forest plot share.

#' Records `estimates` (see wald_estimates()) under `prefix`. A `measure` other than "coef" is a
#' ratio. Returns cited_lines().
cite_estimates <- function(estimates, of, measure, prefix = "", digits = NULL) {
  named <- function(name) paste0(prefix, name)
  ratio <- measure != "coef"
  fact(key(named("coef"), of), estimates$coef)
  fact(key(named("se"), of), estimates$se)
  limits <- named(if (ratio) paste0(measure, "_ci") else "ci")
  shown <- column_interval(named(measure), estimates, ratio, digits, of, limits)
  cited_lines(shown$values, shown, key(named("p"), of), estimates$p, is.na(estimates$coef))
}

#' For each estimate: the numbers `estimate`, `low`, `high` and `p`; their cited forms; and the
#' texts `cell`, `p_cell` and, for a sentence, `phrase`.
cited_lines <- function(values, shown, p_name, p, lost) {
  phrase <- say(
    "models.estimate",
    estimate = shown$estimate, range = shown$range, p = p_phrase(p_name, p)
  )
  list2DF(list(
    estimate = values$coef, low = values$low, high = values$high, p = p,
    cited = shown$estimate, cited_low = shown$low, cited_high = shown$high,
    cell = ifelse(lost, say("models.not_estimable"), shown$cell),
    p_cell = ifelse(lost, "", fact(p_name, p, "p")),
    phrase = ifelse(lost, say("adjusted_effects.not_estimable"), phrase)
  ))
}

#' The cited `n` and `events` of a model.
model_size <- function(model, prefix = "", of = NULL) {
  counts <- c(n = nrow(model$rows), events = model$response$events)
  as.list(setNames(fact(key(paste0(prefix, names(counts)), of), counts, "count"), names(counts)))
}

#' add_estimates() for the `lines` of a model that have a number. `own` lists the variables that
#' each line is about; the model's others are its adjustment. NULL for `measure` makes them tests.
add_model_estimates <- function(model, lines, own, measure, size = model_size(model), ...) {
  known <- which(!is.na(if (is.null(measure)) lines$p else lines$estimate))
  fields <- lapply(list(...), function(field) if (length(field) > 1) field[known] else field)
  lines <- lines[known, ]
  fields <- modifyList(list(event = model$spec$event, model = model$title), c(model$about, fields))
  do.call(add_estimates, c(fields, list(
    measure = measure, value = if (!is.null(measure)) lines$cited, low = lines[["cited_low"]],
    high = lines[["cited_high"]], p = lines$p_cell, n = size$n, events = size$events,
    outcome = model$spec$outcome,
    adjustment = lapply(own[known], function(names) {
      setdiff(c(names(model$coding), model$spec$strata), names)
    })
  )))
}

#' Records a test of each of `variables` as `name[variable]`, and returns the `p` and its `p_cell`.
cite_tests <- function(model, name, p, variables, ..., of = variables, own = as.list(variables)) {
  lines <- list2DF(list(p = unname(p), p_cell = from_model(model, fact(key(name, of), p, "p"))))
  add_model_estimates(model, lines, own, NULL, exposure = variables, ...)
  lines
}

#' Records the `estimates` of `terms` (see term_rows()) as facts and as typed estimates. Returns
#' their cited_lines(), each with its `key` in a layout, and an `e_cell` if `e_values` are asked.
cite_terms <- function(model, terms, estimates, prefix = "", role = "main", e_values = FALSE, ...) {
  measure <- model$spec$measure
  lines <- from_model(model, cite_estimates(estimates, terms$of, measure, prefix, model$digits))
  role <- rep_len(role, nrow(terms))
  conditional <- terms$kind == "product" | terms$kind == "baseline"
  role[conditional & role == "main"] <- "secondary"
  e <- from_model(model, cite_e_values(model, lines, terms$of, prefix, e_values & !conditional))
  if (!shows_e_values(model)) e <- list(value = NA, limit = NA, cell = "")
  add_term_estimates(
    model, terms, lines, role = role, e_value = e$value, e_value_limit = e$limit, ...
  )
  lines$key <- terms$of
  lines$e_cell <- e$cell
  lines
}

add_term_estimates <- function(model, terms, lines, ...) {
  number <- is.na(terms$level) & is.na(terms$per) & terms$kind != "product"
  add_model_estimates(
    model, lines, Map(c, terms$variable, terms[["modifier"]] %||% NA), estimate_measure(model$spec),
    exposure = ifelse(terms$kind == "product", NA, terms$variable),
    level = ifelse(number, "1", terms$level), reference = ifelse(number, "0", terms$reference),
    per = terms$per, population = terms$population,
    contrast = ifelse(terms$kind == "product", terms$phrase, NA),
    modifier = terms[["modifier"]], modifier_level = terms[["modifier_level"]], ...
  )
}

#' A tool whose coefficients mean something else says what they are `worded_as`, and gives the
#' tables its own `legend`.
estimate_measure <- function(spec) {
  spec$worded_as %||% if (endsWith(spec$estimator, "ordinal")) "common_or" else spec$measure
}

#' cite_terms() for the model's `variables`, and with `tests`, a line for the P of each variable
#' that has several terms and for each trend.
cite_model <- function(model, prefix = "", role = "main", variables = NULL, tests = TRUE,
                       e_values = FALSE, size = model_size(model)) {
  terms <- model$frame$terms
  variables <- variables %||% unique(terms$variable)
  own <- terms$variable %in% variables & terms$kind != "spline"
  lines <- if (any(own)) {
    cite_terms(model, terms[own, ], model$fit$estimates[own, ], prefix, role, e_values, size = size)
  }
  test_lines <- function(kind, variables, tested) {
    data.frame(
      estimate = NA, low = NA, high = NA, cited = NA, cited_low = NA, cited_high = NA, cell = "",
      phrase = NA, key = layout_key(kind, variables), e_cell = "", tested
    )
  }
  several <- intersect(variables, terms$variable[duplicated(terms$variable)])
  if (tests && length(several)) {
    lines <- rbind(lines, test_lines("heading", several, cite_tests(
      model, paste0(prefix, "global_p"), model$fit$global_p[several], several,
      role = "secondary", size = size
    )))
  }
  for (name in if (tests) intersect(variables, names(model$trends))) {
    trend <- revised(model$trends[[name]], title = model$title, about = model$about)
    lines <- rbind(lines, test_lines("trend", name, cite_tests(
      trend, paste0(prefix, "trend_p"), trend$fit$global_p[[name]], name,
      role = role, hypothesis = "trend", size = size
    )))
  }
  lines
}

layout_key <- function(role, variable) {
  paste0(role, "\n", variable)
}

#' A number has one row. A category has a heading, its reference, a row for each other level and
#' one for any of the `trends`. `role` is "heading", "reference", "term" or "trend". The rows that
#' are `counted` stand for a column or one of its levels.
model_layout <- function(terms, trends = character()) {
  do.call(rbind, lapply(unname(term_positions(terms)), function(own) {
    own <- terms[own, ]
    name <- own$variable[1]
    line <- function(role, label, key = layout_key(role, name), level = NA, counted = TRUE) {
      list2DF(lapply(rep_len, length.out = length(key), X = list(
        variable = name, level = as.character(level), role = role, key = key, label = label,
        counted = counted & own$kind[1] != "product", held = own$kind[1] == "baseline"
      )))
    }
    lines <- if (own$kind[1] == "spline") {
      line("heading", own$label[1])
    } else if (nrow(own) == 1 && is.na(own$level)) {
      line("term", own$label, own$of)
    } else if (is.na(own$level[1]) || anyDuplicated(own$level)) {
      heading <- line("heading", capitalised(noun_of(name)))
      rbind(heading, line("term", own$label, own$of, own$of, FALSE))
    } else {
      # Quantile groups show their ranges, which need the unit.
      heading <- noun_with_unit(name)
      where <- own$population[1]
      if (!is.na(where)) heading <- say("terms.held", term = heading, where = where)
      rbind(
        line("heading", capitalised(heading)),
        line("reference", own$baseline[1], level = own$reference[1]),
        line("term", own$shown, own$of, own$level)
      )
    }
    if (!name %in% trends) {
      return(lines)
    }
    rbind(lines, line("trend", say("terms.trend_row"), level = "", counted = FALSE))
  }))
}

#' `layout` with the columns of the `lines` that belong in its rows.
fill_layout <- function(layout, lines) {
  at <- match(layout$key, lines$key)
  filled <- cbind(layout, lines[at, names(lines) != "key"], row.names = NULL)
  filled[is.na(at), c("cell", "p_cell", "e_cell")] <- ""
  filled$cell[layout$role == "reference"] <- say("common.reference")
  filled
}

#' "23/96" events and rows for each row of `layout`, or the rows alone for a numeric outcome.
#' A `response` may name a `prefix` for these facts, the rows that are `counted`, and a `heading`.
count_cells <- function(layout, rows, response) {
  cells <- character(nrow(layout))
  columns <- layout$counted
  layout <- layout[columns, ]
  within <- Map(function(variable, level) {
    chosen <- if (is.na(level)) rep(TRUE, nrow(rows)) else rows[[variable]] == level
    chosen & (response$counted %||% TRUE)
  }, layout$variable, layout$level)
  levelled <- layout$variable %in% layout$variable[!is.na(layout$level)]
  of <- ifelse(is.na(layout$level), layout$variable, paste0(layout$variable, "=", layout$level))
  count <- function(name, values) fact(key(paste0(response$prefix, name), of), values, "count")
  shown <- count("n", vapply(within, sum, 0))
  if (!is.null(response$events)) {
    events <- vapply(within, function(chosen) sum(response$y[chosen]), 0)
    shown <- paste0(count("events", events), "/", shown)
  }
  # A category's levels add up to its total, and a term beside a product is not of all its rows.
  blank <- which(layout$role == "heading" & levelled | layout$held)
  replace(cells, columns, replace(shown, blank, ""))
}

count_heading <- function(response) {
  response$heading %||% say(if (is.null(response$events)) "common.n" else "models.events_of_n")
}

#' "Adjusted OR (95% CI)". `kind` is "plain", "crude" or "adjusted".
measure_heading <- function(measure, kind = "plain") {
  say(paste0("models.heading_", kind), measure = say(paste0("models.short_", measure)))
}

#' What the special cells and the abbreviations of a table mean.
estimate_notes <- function(filled, spec) {
  sentences(
    if (any(filled$role == "heading" & nzchar(filled$p_cell))) say("models.note_global"),
    if (any(filled$cell == say("models.not_estimable"))) say("models.note_not_estimable"),
    spec$legend %||%
      say(paste0("models.note_", spec$measure), outcome = noun_with_unit(spec$outcome))
  )
}

#' The outcome as it was observed in each level of the category `name`, for the results to state
#' before an effect. Weights, imputations and rows that are not people would make it misleading.
add_level_summaries <- function(model, name, values = model$frame$rows[[name]]) {
  spec <- model$spec
  design <- unlist(spec[c("survey", "subject", "entry", "exposed_from")])
  other <- spec$estimator %in% c("conditional", "ordinal", "multinomial")
  if (length(c(design, spec$completed)) || other) {
    return(invisible())
  }
  y <- split(model$response$y, values, drop = TRUE)
  of <- paste0(name, "=", names(y))
  cite <- function(what, summary, ...) {
    on_rows(lengths(y), from_call(NULL, fact(key(what, of), vapply(y, summary, 0), ...)))
  }
  record <- function(...) {
    add_estimates(
      ..., exposure = name, level = names(y), outcome = spec$outcome, event = spec$event,
      role = "secondary"
    )
  }
  n <- cite("n", length, "count")
  events <- if (!is.null(model$response$events)) cite("events", sum, "count")
  if (spec$family == "cox") {
    record("events", events, n = n, events = events)
  } else if (spec$measure %in% c("or", "rr")) {
    record("risk", cite("level_risk", mean, "percent"), n = n, events = events)
  } else if (is.null(spec$person_time)) {
    digits <- summary_digits(model$response$y)
    spread <- cite("level_sd", sd, digits = digits)
    record("mean", cite("level_mean", mean, digits = digits), n = n, sd = spread)
  }
}
