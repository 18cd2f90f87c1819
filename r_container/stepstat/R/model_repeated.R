# What the regressions of repeated or clustered measurements share.

#' The analysed `rows`, sorted by subject and then by visit; the `response`, with each row's
#' `subject` as a whole number; the subjects' `sizes`; and the `size_text`.
repeated_sample <- function(data, spec, predictors, ...) {
  rows <- regression_rows(data, spec, predictors, least = 4, ...)
  if (!is.null(spec$nested_in)) {
    # Each centre may number its own subjects from one.
    ranks <- lapply(unname(rows[c(spec$nested_in, spec$subject)]), function(ids) {
      match(ids, sort(unique(ids), method = "radix"))
    })
    rows[[spec$subject]] <- ranks[[1]] * (nrow(rows) + 1) + ranks[[2]]
  }
  rows <- rows[do.call(order, c(unname(rows[c(spec$subject, spec$visit)]), method = "radix")), ]
  response <- model_response(rows, spec)
  response$subject <- match(rows[[spec$subject]], unique(rows[[spec$subject]]))
  response$heading <- response$heading %||%
    say(if (is.null(response$events)) "repeated.rows" else "repeated.events_of_rows")
  sizes <- tabulate(response$subject)
  require_subjects(spec$subject, length(sizes), least = 3)
  if (max(sizes) == 1) refuse("repeated.no_repeats", column = noun_of(spec$subject))
  size <- say(
    "repeated.size",
    n = fact("n", nrow(rows), "count"), subjects = fact("n_subjects", length(sizes), "count")
  )
  add_text(role = "rows", say(
    if (min(sizes) == max(sizes)) "repeated.layout_even" else "repeated.layout",
    size = size,
    least = fact("rows_per_subject_min", min(sizes), "count"),
    most = fact("rows_per_subject_max", max(sizes), "count")
  ))
  list(rows = rows, response = response, sizes = sizes, size_text = size)
}

require_subjects <- function(subject, count, least) {
  if (count < least) {
    refuse("repeated.too_few_subjects", column = noun_of(subject), count = count, least = least)
  }
}

#' Each column less its subject's mean.
within_subjects <- function(values, subject) {
  values <- as.matrix(values)
  values - (rowsum(values, subject) / tabulate(subject))[subject, , drop = FALSE]
}

refuse_constant_within <- function(response, spec) {
  if (all(abs(within_subjects(as.numeric(response$y), response$subject)) < 1e-9)) {
    refuse("mixed.constant_within", outcome = noun_of(spec$outcome), column = noun_of(spec$subject))
  }
}

#' With nothing left to vary within subjects, their correlation is one and no fit exists.
refuse_no_residual <- function(frame, spec) {
  column <- function(role) eval(frame$base$symbols[[role]], frame$data)
  subject <- match(column("cluster"), unique(column("cluster")))
  within <- within_subjects(scale(cbind(column("y"), design_matrix(frame))), subject)
  left <- lm.fit(cbind(1, zapsmall(within, 10)[, -1]), within[, 1])$residuals
  if (mean(left^2) < 1e-12) refuse("repeated.no_residual", outcome = outcome_phrase(spec))
}
